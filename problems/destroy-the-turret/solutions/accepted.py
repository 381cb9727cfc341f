#!/usr/bin/env python3
# Destroy the Turret: rank the turrets by one key, and find the laser's route by BFS.
from collections import deque

Cell = tuple[int, int]
Powers = dict[Cell, int]  # Standing turrets only.

LASER_STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # In the order that the laser prefers.
SHELL_STEPS = LASER_STEPS + [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def neighbours(cell: Cell, steps: list[Cell], n: int, m: int) -> list[Cell]:
    return [((cell[0] + dr) % n, (cell[1] + dc) % m) for dr, dc in steps]


def half_damaged(power: Powers, attacker: Cell, target: Cell, n: int, m: int) -> list[Cell]:
    """The turrets on the laser's way, or else those around the shell."""
    routes: dict[Cell, list[Cell]] = {attacker: []}
    waiting = deque([attacker])
    while waiting:
        cell = waiting.popleft()
        for near in neighbours(cell, LASER_STEPS, n, m):
            if near == target:
                return routes[cell]
            if near in power and near not in routes:
                routes[near] = routes[cell] + [near]
                waiting.append(near)
    around = neighbours(target, SHELL_STEPS, n, m)
    return [cell for cell in around if cell in power and cell != attacker]


def main() -> None:
    n, m, rounds = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    power = {(r, c): board[r][c] for r in range(n) for c in range(m) if board[r][c] > 0}
    last_attack = dict.fromkeys(power, 0)
    for now in range(1, rounds + 1):
        if len(power) == 1:
            break
        ranked = sorted(power, key=lambda at: (power[at], -last_attack[at], -sum(at), -at[1]))
        attacker, target = ranked[0], ranked[-1]
        power[attacker] += n + m
        last_attack[attacker] = now
        grazed = half_damaged(power, attacker, target, n, m)
        for cell in ranked[1:-1]:
            if cell in grazed:
                power[cell] -= power[attacker] // 2
            else:
                power[cell] += 1
        power[target] -= power[attacker]
        power = {cell: left for cell, left in power.items() if left > 0}
    print(max(power.values()))


main()
