#!/usr/bin/env python3
# Tree Eradication: the board is one list with a ring of walls, so no step needs a bounds test.
WALL = -1

n, years, reach, lasts = map(int, input().split())
width = n + 2
trees = [WALL] * width
for _ in range(n):
    trees += [WALL, *map(int, input().split()), WALL]
trees += [WALL] * width
poisoned_until = [0] * len(trees)
SIDES = (-width, 1, width, -1)
DIAGONALS = (-width - 1, -width + 1, width - 1, width + 1)


def wooded_cells() -> list[int]:
    """In reading order."""
    return [at for at, count in enumerate(trees) if count > 0]


def grow_and_breed(year: int) -> None:
    # Both phases ask only which neighbours had trees when the year began.
    before = trees[:]
    for at in wooded_cells():
        free = []
        for side in SIDES:
            if before[at + side] > 0:
                trees[at] += 1
            elif before[at + side] == 0 and poisoned_until[at + side] < year:
                free.append(at + side)
        for to in free:
            trees[to] += trees[at] // len(free)


def would_kill(centre: int) -> int:
    count = trees[centre]
    for way in DIAGONALS:
        for at in range(centre + way, centre + way * (reach + 1), way):
            if trees[at] <= 0:
                break
            count += trees[at]
    return count


def spray(centre: int, year: int) -> None:
    covered = [centre]
    for way in DIAGONALS:
        for at in range(centre + way, centre + way * (reach + 1), way):
            if trees[at] != WALL:
                covered.append(at)
            if trees[at] <= 0:
                break
    for at in covered:
        trees[at] = 0
        poisoned_until[at] = year + lasts


total = 0
for this_year in range(1, years + 1):
    grow_and_breed(this_year)
    candidates = wooded_cells()
    if not candidates:
        break
    best = max(candidates, key=would_kill)  # max keeps the first of equal cells.
    total += would_kill(best)
    spray(best, this_year)
print(total)
