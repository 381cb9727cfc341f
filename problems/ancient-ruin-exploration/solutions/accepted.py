#!/usr/bin/env python3
# Ancient Ruin Exploration: try the 27 rotations in the order of the ties, and keep the first best.
Board = list[list[int]]
Cell = tuple[int, int]


def rotated(board: Board, top: int, left: int, quarters: int) -> Board:
    for _ in range(quarters):
        before, board = board, [row[:] for row in board]
        for r in range(3):
            for c in range(3):
                board[top + c][left + 2 - r] = before[top + r][left + c]
    return board


def relic_cells(board: Board) -> list[Cell]:
    unseen = {(r, c) for r in range(5) for c in range(5)}
    cells: list[Cell] = []
    while unseen:
        group = [unseen.pop()]
        for r, c in group:  # The list grows as it is read, like a queue.
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if (nr, nc) in unseen and board[nr][nc] == board[r][c]:
                    unseen.remove((nr, nc))
                    group.append((nr, nc))
        if len(group) >= 3:
            cells += group
    return cells


def best_rotated(board: Board) -> Board:
    choices = [rotated(board, top, left, quarters)
               for quarters in (1, 2, 3) for left in range(3) for top in range(3)]
    return max(choices, key=lambda choice: len(relic_cells(choice)))


turns, _ = map(int, input().split())
ruin = [list(map(int, input().split())) for _ in range(5)]
wall = map(int, input().split())
values = []
for _ in range(turns):
    ruin = best_rotated(ruin)
    gained = 0
    while taken := relic_cells(ruin):
        gained += len(taken)
        for row, column in sorted(taken, key=lambda cell: (cell[1], -cell[0])):
            ruin[row][column] = next(wall)
    if gained == 0:
        break
    values.append(gained)
print(*values)
