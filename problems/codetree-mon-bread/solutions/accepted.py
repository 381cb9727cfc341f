#!/usr/bin/env python3
# Codetree Bread: one BFS from a person's shop ranks both the camps and the four next steps.
from collections import deque

Cell = tuple[int, int]


def neighbours(cell: Cell) -> list[Cell]:
    """Up, left, right and down, as people prefer them."""
    r, c = cell
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def nearest(places: list[Cell], shop: Cell, open_cells: set[Cell]) -> Cell:
    """The first of the places that have the shortest route to the shop."""
    distance = {shop: 0}
    waiting = deque([shop])
    while waiting:
        cell = waiting.popleft()
        for near in neighbours(cell):
            if near in open_cells and near not in distance:
                distance[near] = distance[cell] + 1
                waiting.append(near)
    return min((place for place in places if place in distance), key=lambda at: distance[at])


def main() -> None:
    n, m = map(int, input().split())
    town = [input().split() for _ in range(n)]
    shops = []
    for _ in range(m):
        x, y = map(int, input().split())
        shops.append((x - 1, y - 1))
    open_cells = {(r, c) for r in range(n) for c in range(n)}
    camps = [(r, c) for r in range(n) for c in range(n) if town[r][c] == "1"]

    minute = 0
    walkers: dict[Cell, Cell] = {}  # From a person's shop to that person's cell.
    while minute < m or walkers:
        minute += 1
        walkers = {shop: nearest(neighbours(at), shop, open_cells) for shop, at in walkers.items()}
        for shop in list(walkers):
            if walkers[shop] == shop:
                open_cells.remove(walkers.pop(shop))
        if minute <= m:
            shop = shops[minute - 1]
            walkers[shop] = nearest(camps, shop, open_cells)
            open_cells.remove(walkers[shop])
    print(minute)


main()
