#!/usr/bin/env python3
# Paper Squares: the first uncovered 1 must be some square's top left corner, so try each size.
# The sheet is one number, with (r, c) at bit r * STRIDE + c. The spare column never holds a 1,
# so no square fits across the right edge.
STRIDE = 11
NO_COVER = 1000
SQUARES = {
    size: sum(1 << r * STRIDE + c for r in range(size) for c in range(size))
    for size in range(5, 0, -1)
}
stock = dict.fromkeys(SQUARES, 5)


def fewest_squares(uncovered: int, pasted: int, best: int) -> int:
    """The fewest squares in all, or `best` if that cannot be beaten from here."""
    if uncovered == 0:
        return min(pasted, best)
    if pasted + 1 >= best:
        return best
    first = uncovered & -uncovered  # The lowest bit: multiplying by it moves a square there.
    for size, square in SQUARES.items():
        cells = square * first
        if stock[size] > 0 and uncovered & cells == cells:
            stock[size] -= 1
            best = fewest_squares(uncovered ^ cells, pasted + 1, best)
            stock[size] += 1
    return best


rows = [input().split() for _ in range(10)]
sheet = sum(int(rows[r][c]) << r * STRIDE + c for r in range(10) for c in range(10))
answer = fewest_squares(sheet, 0, NO_COVER)
print(-1 if answer == NO_COVER else answer)
