#!/usr/bin/env python3
# Building Bridges 2: read the bridges off each row and column, and grow one group (Prim's method).
Bridge = tuple[int, int, int]  # The length, and the two islands.


def number_islands(land: list[list[int]]) -> list[list[int]]:
    rows, columns = len(land), len(land[0])
    island = [[0] * columns for _ in range(rows)]

    def flood(r: int, c: int, number: int) -> None:
        if 0 <= r < rows and 0 <= c < columns and land[r][c] and not island[r][c]:
            island[r][c] = number
            for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
                flood(r + dr, c + dc, number)

    count = 0
    for r in range(rows):
        for c in range(columns):
            if land[r][c] and not island[r][c]:
                count += 1
                flood(r, c, count)
    return island


def bridges_along(line: list[int]) -> list[Bridge]:
    """A bridge lies between one land cell and the next, if they are far enough apart."""
    places = [place for place, number in enumerate(line) if number]
    return [(end - start - 1, line[start], line[end])
            for start, end in zip(places, places[1:]) if end - start - 1 >= 2]


def least_total(bridges: list[Bridge], islands: int) -> int:
    reached = {1}
    total = 0
    while len(reached) < islands:
        leading_out = [(length, one, other) for length, one, other in bridges
                       if (one in reached) != (other in reached)]
        if not leading_out:
            return -1
        length, one, other = min(leading_out)
        reached |= {one, other}
        total += length
    return total


def main() -> None:
    rows, _ = map(int, input().split())
    island = number_islands([list(map(int, input().split())) for _ in range(rows)])
    lines = island + [list(column) for column in zip(*island)]
    bridges = [bridge for line in lines for bridge in bridges_along(line)]
    print(least_total(bridges, max(max(row) for row in island)))


main()
