def count_islands(chart: list[list[int]]) -> int:
    land = {(r, c) for r, row in enumerate(chart) for c, cell in enumerate(row) if cell == 1}
    count = 0
    while land:
        count += 1
        waiting = [land.pop()]
        while waiting:
            r, c = waiting.pop()
            beside = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            land -= beside
            waiting += beside
    return count
