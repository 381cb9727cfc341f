#!/usr/bin/env python3
# Escape from the Unknown Space: note when each cell is covered, then one BFS over cube and floor.
from collections import deque

Place = tuple[int, int, int]  # Face, row, column.

EAST, WEST, SOUTH, NORTH, TOP, FLOOR = range(6)
WAYS = (0, 1), (0, -1), (1, 0), (-1, 0)  # East, west, south, north.
RIGHT_OF = {WEST: SOUTH, SOUTH: EAST, EAST: NORTH, NORTH: WEST}
NEVER = 10**6


def seams_of(m: int, cube_r: int, cube_c: int) -> dict[Place, list[Place]]:
    """For each cell on an edge of a face, its neighbours on other faces."""
    seams: dict[Place, list[Place]] = {}
    last = m - 1
    for i in range(m):
        # The cell of the top that is above column i of each side face.
        rims = (last - i, last), (i, 0), (last, i), (0, last - i)
        for face, (r, c) in enumerate(rims):
            foot = FLOOR, cube_r + r + WAYS[face][0], cube_c + c + WAYS[face][1]
            for one, other in (
                ((face, 0, i), (TOP, r, c)),
                ((face, last, i), foot),
                ((face, i, last), (RIGHT_OF[face], i, 0)),
            ):
                seams.setdefault(one, []).append(other)
                seams.setdefault(other, []).append(one)
    return seams


def escape(
    start: Place, goal: Place, closes: dict[Place, int], seams: dict[Place, list[Place]]
) -> int:
    turns = {start: 0}
    waiting = deque([start])
    while waiting:
        face, r, c = at = waiting.popleft()
        for to in [(face, r + dr, c + dc) for dr, dc in WAYS] + seams.get(at, []):
            if to not in turns and turns[at] + 1 < closes.get(to, 0):
                turns[to] = turns[at] + 1
                waiting.append(to)
    return turns.get(goal, -1)


def main() -> None:
    n, m, anomalies = map(int, input().split())
    cells: list[list[Place]] = [[] for _ in range(5)]  # By the value that they hold.
    for face in FLOOR, EAST, WEST, SOUTH, NORTH, TOP:
        for r in range(n if face == FLOOR else m):
            for c, value in enumerate(map(int, input().split())):
                cells[value].append((face, r, c))
    closes = dict.fromkeys(cells[0], NEVER)  # The turn from which a cell cannot be entered.
    for _ in range(anomalies):
        r, c, d, v = map(int, input().split())
        turn = 0
        while (FLOOR, r, c) in closes:
            closes[FLOOR, r, c] = min(closes[FLOOR, r, c], turn)
            r, c, turn = r + WAYS[d][0], c + WAYS[d][1], turn + v
    start, (_, cube_r, cube_c), goal = cells[2][0], cells[3][0], cells[4][0]
    closes[goal] = NEVER
    print(escape(start, goal, closes, seams_of(m, cube_r, cube_c)))


main()
