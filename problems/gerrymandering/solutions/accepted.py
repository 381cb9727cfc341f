#!/usr/bin/env python3
# Gerrymandering: try every choice of up to half of the districts. The rest are the other side.
from itertools import combinations

n = int(input())
people = list(map(int, input().split()))
neighbours = [{int(word) - 1 for word in input().split()[1:]} for _ in range(n)]


def is_connected(side: set[int]) -> bool:
    reached = {min(side)}
    waiting = [min(side)]
    while waiting:
        fresh = (neighbours[waiting.pop()] & side) - reached
        reached |= fresh
        waiting.extend(fresh)
    return reached == side


def population(side: set[int]) -> int:
    return sum(people[district] for district in side)


differences = []
for size in range(1, n // 2 + 1):
    for chosen in combinations(range(n), size):
        a = set(chosen)
        b = set(range(n)) - a
        if is_connected(a) and is_connected(b):
            differences.append(abs(population(a) - population(b)))
print(min(differences, default=-1))
