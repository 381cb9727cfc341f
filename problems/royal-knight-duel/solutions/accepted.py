#!/usr/bin/env python3
# Royal Knight Duel: a knight is a set of cells, so every question is whether two sets meet.
Cells = set[tuple[int, int]]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

side, knight_count, order_count = map(int, input().split())
ground = {(r, c): word for r in range(side) for c, word in enumerate(input().split())}
traps = {cell for cell, word in ground.items() if word == "1"}
floor = {cell for cell, word in ground.items() if word != "2"}

places: dict[int, Cells] = {}  # Only of the knights that are still on the board.
health = {}
for knight in range(1, knight_count + 1):
    top, left, height, width, health[knight] = map(int, input().split())
    places[knight] = {(top - 1 + r, left - 1 + c) for r in range(height) for c in range(width)}
damage = dict.fromkeys(places, 0)


def new_places(ordered: int, down: int, right: int) -> dict[int, Cells]:
    """Of the ordered knight and all that it pushes, or of nobody if any of them is stopped."""
    chain = [ordered]
    moved = {}
    for mover in chain:  # The list grows as the push spreads.
        moved[mover] = {(r + down, c + right) for r, c in places[mover]}
        if not moved[mover] <= floor:
            return {}
        chain += [other for other in places if other not in chain and places[other] & moved[mover]]
    return moved


for _ in range(order_count):
    ordered, direction = map(int, input().split())
    if ordered not in places:
        continue
    for knight, cells in new_places(ordered, *STEPS[direction]).items():
        places[knight] = cells
        if knight != ordered:
            damage[knight] += len(cells & traps)
        if damage[knight] >= health[knight]:
            del places[knight]
print(sum(damage[knight] for knight in places))
