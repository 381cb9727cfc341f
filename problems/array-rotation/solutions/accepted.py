#!/usr/bin/env python3
# Array Rotation 4: choose the next rotation by recursion, so orders that start alike share work.
Array = list[list[int]]


def rotated(before: Array, r: int, c: int, s: int) -> Array:
    after = [row[:] for row in before]
    for ring in range(1, s + 1):
        top, bottom, left, right = r - ring, r + ring, c - ring, c + ring
        after[top][left + 1:right + 1] = before[top][left:right]
        after[bottom][left:right] = before[bottom][left + 1:right + 1]
        for row in range(top, bottom):
            after[row + 1][right] = before[row][right]
            after[row][left] = before[row + 1][left]
    return after


def least_value(array: Array, unused: list[list[int]]) -> int:
    if not unused:
        return min(sum(row) for row in array)
    return min(least_value(rotated(array, r - 1, c - 1, s), unused[:i] + unused[i + 1:])
               for i, (r, c, s) in enumerate(unused))


n, m, k = map(int, input().split())
given = [list(map(int, input().split())) for _ in range(n)]
rotations = [list(map(int, input().split())) for _ in range(k)]
print(least_value(given, rotations))
