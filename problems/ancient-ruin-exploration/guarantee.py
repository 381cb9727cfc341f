def relic_cells(board: list[list[int]]) -> list[tuple[int, int]]:
    """In the order of refilling. A relic is made of cells with two like neighbours, and those."""
    cells: set[tuple[int, int]] = set()
    for r in range(5):
        for c in range(5):
            alike = [(y, x) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                     if 0 <= y < 5 and 0 <= x < 5 and board[y][x] == board[r][c]]
            if len(alike) >= 2:
                cells.update(alike, [(r, c)])
    return sorted(cells, key=lambda cell: (cell[1], -cell[0]))


def rotated(board: list[list[int]], top: int, left: int, quarters: int) -> list[list[int]]:
    after = [row[:] for row in board]
    for _ in range(quarters):
        square = [row[left:left + 3] for row in after[top:top + 3]]
        for r, row in enumerate(zip(*square[::-1])):
            after[top + r][left:left + 3] = row
    return after


def best_rotated(board: list[list[int]]) -> list[list[int]]:
    return max((rotated(board, top, left, quarters)
                for quarters in (1, 2, 3) for left in range(3) for top in range(3)),
               key=lambda after: len(relic_cells(after)))


def wall_lasts(turns: int, board: list[list[int]], wall: list[int]) -> bool:
    unused = wall[::-1]
    for _ in range(turns):
        board = best_rotated(board)
        if not relic_cells(board):
            break
        while cells := relic_cells(board):
            if len(cells) > len(unused):
                return False
            for r, c in cells:
                board[r][c] = unused.pop()
    return True
