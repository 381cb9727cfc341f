#!/usr/bin/env python3
# Maze Runner: work out each runner's best square directly, and turn the least of those.
Cell = tuple[int, int]
Square = tuple[int, int, int]  # Side, top, left: the order of the tie-breaks.


def read_cell() -> Cell:
    r, c = map(int, input().split())
    return r - 1, c - 1


def step_from(at: Cell, way_out: Cell, walls: list[list[int]]) -> Cell:
    r, c = at
    nearer_r = r + (r < way_out[0]) - (r > way_out[0])
    nearer_c = c + (c < way_out[1]) - (c > way_out[1])
    if nearer_r != r and walls[nearer_r][c] == 0:
        return nearer_r, c
    if nearer_c != c and walls[r][nearer_c] == 0:
        return r, nearer_c
    return at


def square_for(at: Cell, way_out: Cell) -> Square:
    """The longer gap sets the side. The square then slides up and left as far as it can."""
    reach = max(abs(at[0] - way_out[0]), abs(at[1] - way_out[1]))
    top = max(max(at[0], way_out[0]) - reach, 0)
    left = max(max(at[1], way_out[1]) - reach, 0)
    return reach + 1, top, left


def moves_of(square: Square) -> dict[Cell, Cell]:
    """Where a clockwise turn takes each cell of the square."""
    side, top, left = square
    return {(top + r, left + c): (top + c, left + side - 1 - r)
            for r in range(side) for c in range(side)}


def main() -> None:
    n, m, seconds = map(int, input().split())
    walls = [list(map(int, input().split())) for _ in range(n)]
    runners = [read_cell() for _ in range(m)]
    way_out = read_cell()
    total = 0
    for _ in range(seconds):
        walked = [step_from(at, way_out, walls) for at in runners]
        total += sum(at != to for at, to in zip(runners, walked))
        runners = [at for at in walked if at != way_out]
        if not runners:
            break
        moves = moves_of(min(square_for(at, way_out) for at in runners))
        before = [row[:] for row in walls]
        for (r, c), (to_r, to_c) in moves.items():
            walls[to_r][to_c] = max(before[r][c] - 1, 0)
        runners = [moves.get(at, at) for at in runners]
        way_out = moves[way_out]
    print(total)
    print(way_out[0] + 1, way_out[1] + 1)


main()
