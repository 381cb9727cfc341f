def stand_clear(board: list[list[int]], knights: list[list[int]]) -> bool:
    """Whether each knight is inside the board, and clear of walls and of the other knights."""
    vacant = {(r, c) for r, row in enumerate(board, 1) for c, v in enumerate(row, 1) if v != 2}
    for top, left, height, width, _ in knights:
        cells = {(top + r, left + c) for r in range(height) for c in range(width)}
        if not cells <= vacant:
            return False
        vacant -= cells
    return True
