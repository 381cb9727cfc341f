#!/usr/bin/env python3
# Hide and Seek: keep the runners by cell, so that a round touches only the cells near the seeker.
import sys

Cell = tuple[int, int]
Board = dict[Cell, list[int]]  # The headings of the runners in each cell.

DR = (-1, 0, 1, 0)  # Up, right, down, left: the input's 1 and 2 fit.
DC = (0, 1, 0, -1)
NEAR = [(dr, dc) for dr in range(-3, 4) for dc in range(-3, 4) if abs(dr) + abs(dc) <= 3]


def ahead_of(cell: Cell, d: int, count: int = 1) -> Cell:
    return cell[0] + DR[d] * count, cell[1] + DC[d] * count


def steps_of_lap(n: int) -> list[int]:
    way_out = [leg % 4 for leg in range(2 * n - 1) for _ in range(leg // 2 + 1)]
    way_out.pop()  # The last leg stops one cell short.
    return way_out + [(d + 2) % 4 for d in reversed(way_out)]


def let_run(board: Board, seeker: Cell, n: int) -> None:
    # All leave their cells first, so that nobody moves twice.
    cells = [(seeker[0] + dr, seeker[1] + dc) for dr, dc in NEAR]
    running = [(cell, d) for cell in cells for d in board.pop(cell, [])]
    for cell, d in running:
        r, c = ahead_of(cell, d)
        if not (1 <= r <= n and 1 <= c <= n):
            d = (d + 2) % 4
        if ahead_of(cell, d) != seeker:
            cell = ahead_of(cell, d)
        board.setdefault(cell, []).append(d)


def main() -> None:
    n, m, h, k = map(int, input().split())
    board: Board = {}
    for _ in range(m):
        r, c, d = map(int, sys.stdin.readline().split())
        board[r, c] = [d]
    trees = {tuple(map(int, sys.stdin.readline().split())) for _ in range(h)}
    steps = steps_of_lap(n)
    seeker = n // 2 + 1, n // 2 + 1
    score = 0
    for t in range(1, k + 1):
        let_run(board, seeker, n)
        seeker = ahead_of(seeker, steps[(t - 1) % len(steps)])
        for count in range(3):
            cell = ahead_of(seeker, steps[t % len(steps)], count)
            if cell not in trees:
                score += t * len(board.pop(cell, []))
    print(score)


main()
