#!/usr/bin/env python3
# Rudolph's Rebellion: a Santa is lifted off the board before it is put down anywhere.
Cell = tuple[int, int]
WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

side, turns, santa_count, rudolph_strength, santa_strength = map(int, input().split())
row, column = map(int, input().split())
rudolph = (row, column)
cell_of: dict[int, Cell] = {}  # Only of the Santas that are on the board.
for _ in range(santa_count):
    number, row, column = map(int, input().split())
    cell_of[number] = (row, column)
santa_at = {cell: number for number, cell in cell_of.items()}
scores = dict.fromkeys(sorted(cell_of), 0)
wakes_in_turn = dict.fromkeys(cell_of, 0)


def along(start: Cell, way: Cell, cells: int = 1) -> Cell:
    return start[0] + way[0] * cells, start[1] + way[1] * cells


def distance(cell: Cell) -> int:
    return (cell[0] - rudolph[0]) ** 2 + (cell[1] - rudolph[1]) ** 2


def sign(value: int) -> int:
    return (value > 0) - (value < 0)


def send(santa: int, cell: Cell, way: Cell) -> None:
    """Moves a Santa to a cell, from which any other is pushed on."""
    del santa_at[cell_of.pop(santa)]
    if cell in santa_at:
        send(santa_at[cell], along(cell, way), way)
    if 1 <= cell[0] <= side and 1 <= cell[1] <= side:
        cell_of[santa] = cell
        santa_at[cell] = santa


def collide(santa: int, way: Cell, strength: int, turn: int) -> None:
    scores[santa] += strength
    wakes_in_turn[santa] = turn + 2
    send(santa, along(rudolph, way, strength), way)


def move_santa(santa: int, turn: int) -> None:
    start = cell_of[santa]
    # A cell nearer to Rudolph is never outside the board.
    nearer = [way for way in WAYS if distance(along(start, way)) < distance(start)]
    free = [way for way in nearer if along(start, way) not in santa_at]
    if not free:
        return
    best = min(free, key=lambda way: distance(along(start, way)))
    if along(start, best) == rudolph:
        collide(santa, (-best[0], -best[1]), santa_strength, turn)
    else:
        send(santa, along(start, best), best)


for turn in range(turns):
    if not santa_at:
        break
    prey = max(santa_at, key=lambda cell: (-distance(cell), cell))
    charge = (sign(prey[0] - rudolph[0]), sign(prey[1] - rudolph[1]))
    rudolph = along(rudolph, charge)
    if rudolph == prey:
        collide(santa_at[prey], charge, rudolph_strength, turn)
    for number in scores:
        if number in cell_of and wakes_in_turn[number] <= turn:
            move_santa(number, turn)
    for number in cell_of:
        scores[number] += 1
print(*scores.values())
