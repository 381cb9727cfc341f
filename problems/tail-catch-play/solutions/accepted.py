#!/usr/bin/env python3
# Tail Catch Play: keep each team as a list of cells, head first. The tracks never change.
Cell = tuple[int, int]
Tracks = dict[Cell, int]  # The input's number for each cell that is not 0.


def beside(tracks: Tracks, cell: Cell) -> list[Cell]:
    r, c = cell
    return [near for near in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)) if near in tracks]


def beyond(tracks: Tracks, cell: Cell, behind: Cell) -> Cell:
    one, other = beside(tracks, cell)
    return other if one == behind else one


def line_up(tracks: Tracks, head: Cell) -> list[Cell]:
    # The tail may be beside the head too, so the first step must be onto a 2.
    team = [head] + [cell for cell in beside(tracks, head) if tracks[cell] == 2]
    while tracks[team[-1]] != 3:
        team.append(beyond(tracks, team[-1], team[-2]))
    return team


def path_in(turn: int, n: int) -> list[Cell]:
    side, along = divmod(turn % (4 * n), n)
    path = [(along, c) for c in range(n)]
    for _ in range(side):  # Each side is the one before, turned a quarter anticlockwise.
        path = [(n - 1 - c, r) for r, c in path]
    return path


def throw_ball(path: list[Cell], teams: list[list[Cell]]) -> int:
    team_at = {cell: team for team in teams for cell in team}
    for cell in path:
        if cell in team_at:
            place = team_at[cell].index(cell) + 1
            team_at[cell].reverse()
            return place * place
    return 0


def main() -> None:
    n, _, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    tracks = {(r, c): board[r][c] for r in range(n) for c in range(n) if board[r][c] != 0}
    teams = [line_up(tracks, cell) for cell in tracks if tracks[cell] == 1]
    score = 0
    for turn in range(k):
        for team in teams:
            team.insert(0, beyond(tracks, team[0], team[1]))
            team.pop()
        score += throw_ball(path_in(turn, n), teams)
    print(score)


main()
