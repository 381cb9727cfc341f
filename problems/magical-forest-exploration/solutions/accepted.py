#!/usr/bin/env python3
# Magical Forest Exploration: keep the taken cells in a dict, and search from golem to golem.
Cell = tuple[int, int]
Golem = tuple[int, int, int]  # The centre's row and column, and the side of the exit.
Forest = dict[Cell, Golem]

ARMS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # North, east, south, west: the input's numbers.


def fall(forest: Forest, rows: int, columns: int, c: int, d: int) -> Golem:
    def fits(r: int, c: int) -> bool:
        return (r < rows and 1 < c < columns
                and all((r + dr, c + dc) not in forest for dr, dc in ARMS))

    r = -1
    while True:
        # Straight down, west, east. The exit turns by as much as the column changes.
        for side in (0, -1, 1):
            if fits(r + 1, c + side) and (side == 0 or fits(r, c + side)):
                r, c, d = r + 1, c + side, (d + side) % 4
                break
        else:
            return r, c, d


def lowest_row_from(forest: Forest, first: Golem) -> int:
    seen = {first}
    waiting = [first]
    while waiting:
        r, c, d = waiting.pop()
        exit_r, exit_c = r + ARMS[d][0], c + ARMS[d][1]
        for dr, dc in ARMS:
            other = forest.get((exit_r + dr, exit_c + dc))
            if other is not None and other not in seen:
                seen.add(other)
                waiting.append(other)
    return max(r for r, _, _ in seen) + 1


def main() -> None:
    rows, columns, k = map(int, input().split())
    forest: Forest = {}
    total = 0
    for _ in range(k):
        column, side = map(int, input().split())
        golem = fall(forest, rows, columns, column, side)
        r, c, _ = golem
        if r < 2:
            forest.clear()
            continue
        for dr, dc in [(0, 0), *ARMS]:
            forest[r + dr, c + dc] = golem
        total += lowest_row_from(forest, golem)
    print(total)


main()
