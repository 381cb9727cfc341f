import re

Place = tuple[int, int]


def track_beside(board: list[list[int]], place: Place) -> list[Place]:
    n = len(board)
    r, c = place
    around = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
    return [(y, x) for y, x in around if 0 <= y < n and 0 <= x < n and board[y][x] != 0]


def has_one_team_a_loop(board: list[list[int]]) -> bool:
    track = [(r, c) for r, row in enumerate(board) for c, value in enumerate(row) if value != 0]
    if any(len(track_beside(board, place)) != 2 for place in track):
        return False
    covered = 0
    for head in (place for place in track if board[place[0]][place[1]] == 1):
        loop = [head]
        at = min(track_beside(board, head), key=lambda place: board[place[0]][place[1]])
        while at != head:
            loop.append(at)
            at = next(place for place in track_beside(board, at) if place != loop[-2])
        if not re.fullmatch("12+34*", "".join(str(board[r][c]) for r, c in loop)):
            return False
        covered += len(loop)
    return covered == len(track)
