#!/usr/bin/env python3
# Medusa and the Warriors: distances from the park give the route, and shadows pass outwards.
from collections import Counter, deque

Cell = tuple[int, int]

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
VERTICAL_FIRST = UP, DOWN, LEFT, RIGHT
HORIZONTAL_FIRST = LEFT, RIGHT, UP, DOWN


def neighbours(cell: Cell, order: tuple[Cell, ...] = VERTICAL_FIRST) -> list[Cell]:
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in order]


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def distances_to(park: Cell, roads: set[Cell]) -> dict[Cell, int]:
    distances = {park: 0}
    waiting = deque([park])
    while waiting:
        at = waiting.popleft()
        for cell in neighbours(at):
            if cell in roads and cell not in distances:
                distances[cell] = distances[at] + 1
                waiting.append(cell)
    return distances


def look(n: int, medusa: Cell, way: Cell, crowds: Counter[Cell]) -> set[Cell]:
    """The cells that Medusa sees. With the way (dr, dc), a step sideways is (dc, dr)."""
    (r, c), (dr, dc) = medusa, way
    seen = set()
    hidden: set[int] = set()  # In the current line, by how far aside they are.
    for depth in range(1, n):
        r, c = r + dr, c + dc
        if not (0 <= r < n and 0 <= c < n):
            break
        for aside in range(-depth, depth + 1):
            cell = r + dc * aside, c + dr * aside
            if aside not in hidden and 0 <= cell[0] < n and 0 <= cell[1] < n:
                seen.add(cell)
                if cell in crowds:
                    hidden.add(aside)
        hidden |= {aside + 1 if aside > 0 else aside - 1 for aside in hidden if aside != 0}
    return seen


def march(warrior: Cell, medusa: Cell, seen: set[Cell]) -> Cell:
    for order in VERTICAL_FIRST, HORIZONTAL_FIRST:
        for cell in neighbours(warrior, order):
            if distance(cell, medusa) < distance(warrior, medusa) and cell not in seen:
                warrior = cell
                break
    return warrior


def play_turn(n: int, medusa: Cell, crowds: Counter[Cell]) -> Counter[Cell]:
    """Prints the turn's line, and returns the warriors that are left."""
    crowds.pop(medusa, 0)
    steps = stones = 0
    seen: set[Cell] = set()
    for way in VERTICAL_FIRST if crowds else ():
        cells = look(n, medusa, way, crowds)
        count = sum(crowd for cell, crowd in crowds.items() if cell in cells)
        if count > stones:
            seen, stones = cells, count
    after: Counter[Cell] = Counter()
    for cell, crowd in crowds.items():
        to = cell if cell in seen else march(cell, medusa, seen)
        steps += crowd * distance(cell, to)
        after[to] += crowd
    print(steps, stones, after.pop(medusa, 0))
    return after


def main() -> None:
    n, _ = map(int, input().split())
    sr, sc, er, ec = map(int, input().split())
    places = list(map(int, input().split()))
    crowds = Counter(zip(places[::2], places[1::2]))
    roads = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "0"}
    to_park = distances_to((er, ec), roads)
    medusa = sr, sc
    if medusa not in to_park:
        print(-1)
        return
    for left in range(to_park[medusa] - 1, 0, -1):
        medusa = next(cell for cell in neighbours(medusa) if to_park.get(cell) == left)
        crowds = play_turn(n, medusa, crowds)
    print(0)


main()
