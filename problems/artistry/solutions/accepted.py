#!/usr/bin/env python3
# Artistry: a harmony has one equal part for each shared side, so add up the sides, not the pairs.
Grid = list[list[int]]


def group_sizes(colour: Grid) -> Grid:
    """For each cell, the size of its group."""
    size = [[0] * n for _ in range(n)]
    for row in range(n):
        for column in range(n):
            if size[row][column]:
                continue
            size[row][column] = 1  # Any size but 0 marks a cell as seen.
            group = [(row, column)]
            for r, c in group:  # The list grows as it is read, like a queue.
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    is_unseen = 0 <= nr < n and 0 <= nc < n and not size[nr][nc]
                    if is_unseen and colour[nr][nc] == colour[r][c]:
                        size[nr][nc] = 1
                        group.append((nr, nc))
            for r, c in group:
                size[r][c] = len(group)
    return size


def score(colour: Grid) -> int:
    size = group_sizes(colour)
    total = 0
    for r in range(n):
        for c in range(n):
            for nr, nc in (r, c + 1), (r + 1, c):  # Right and down meet each side once.
                if nr < n and nc < n and colour[nr][nc] != colour[r][c]:
                    total += (size[r][c] + size[nr][nc]) * colour[r][c] * colour[nr][nc]
    return total


def rotated(before: Grid) -> Grid:
    after = [[0] * n for _ in range(n)]
    half = n // 2
    for i in range(n):
        after[half][i] = before[i][half]
        after[n - 1 - i][half] = before[half][i]
    for top in 0, half + 1:
        for left in 0, half + 1:
            for r in range(half):
                for c in range(half):
                    after[top + c][left + half - 1 - r] = before[top + r][left + c]
    return after


n = int(input())
painting = [list(map(int, input().split())) for _ in range(n)]
answer = score(painting)
for _ in range(3):
    painting = rotated(painting)
    answer += score(painting)
print(answer)
