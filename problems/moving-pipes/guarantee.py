def ways_through(house: list[list[int]]) -> int:
    """The answer, from the ways to end in each cell lying, standing and slanting."""
    side = len(house)
    nowhere = (0, 0, 0)
    ways = {(0, 1): (1, 0, 0)}
    for row in range(side):
        for column in range(2, side):
            if house[row][column]:
                continue
            left = ways.get((row, column - 1), nowhere)
            above = ways.get((row - 1, column), nowhere)
            corner = ways.get((row - 1, column - 1), nowhere)
            is_blocked = house[row - 1][column] or house[row][column - 1]
            slanting = 0 if is_blocked else sum(corner)
            ways[row, column] = (left[0] + left[2], above[1] + above[2], slanting)
    return sum(ways.get((side - 1, side - 1), nowhere))
