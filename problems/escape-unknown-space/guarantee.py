Place = tuple[int, int, int]  # Face, row, column.

EAST, WEST, SOUTH, NORTH, TOP, FLOOR = range(6)
WAYS = (0, 1), (0, -1), (1, 0), (-1, 0)


def cells_with(face: list[list[int]], value: int) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(face) for c, held in enumerate(row) if held == value]


def is_fenced(floor: list[list[int]], m: int) -> bool:
    base = cells_with(floor, 3)
    if not base or min(base[0]) < 1 or max(base[0]) + m >= len(floor):
        return False
    top, left = base[0]
    if base != [(top + r, left + c) for r in range(m) for c in range(m)]:
        return False
    gaps = [
        (r, c) for r in range(-1, m + 1) for c in range(-1, m + 1)
        if floor[top + r][left + c] not in (1, 3)
    ]
    return len(gaps) == 1 and all(
        floor[top + r][left + c] == 0 and (0 <= r < m or 0 <= c < m) for r, c in gaps
    )


def is_beyond_ring(floor: list[list[int]], m: int, r: int, c: int) -> bool:
    """Whether it is empty, and outside the ring around the cube."""
    top, left = cells_with(floor, 3)[0]
    return floor[r][c] == 0 and not (-1 <= r - top <= m and -1 <= c - left <= m)


def seams_of(m: int, top: int, left: int) -> dict[Place, list[Place]]:
    seams: dict[Place, list[Place]] = {}
    last = m - 1
    for i in range(m):
        for one, other in (
            ((EAST, 0, i), (TOP, last - i, last)),
            ((WEST, 0, i), (TOP, i, 0)),
            ((SOUTH, 0, i), (TOP, last, i)),
            ((NORTH, 0, i), (TOP, 0, last - i)),
            ((EAST, i, last), (NORTH, i, 0)),
            ((NORTH, i, last), (WEST, i, 0)),
            ((WEST, i, last), (SOUTH, i, 0)),
            ((SOUTH, i, last), (EAST, i, 0)),
            ((EAST, last, i), (FLOOR, top + last - i, left + m)),
            ((WEST, last, i), (FLOOR, top + i, left - 1)),
            ((SOUTH, last, i), (FLOOR, top + m, left + i)),
            ((NORTH, last, i), (FLOOR, top - 1, left + last - i)),
        ):
            seams.setdefault(one, []).append(other)
            seams.setdefault(other, []).append(one)
    return seams


def fewest_turns(faces: list[list[list[int]]], anomalies: list[list[int]], margin: int) -> int:
    """The machine must enter each cell more than `margin` turns before an anomaly does."""
    never = 10**9
    free = {(f, r, c): never for f, face in enumerate(faces) for r, c in cells_with(face, 0)}
    for r, c, d, v in anomalies:
        turn = 0
        while (FLOOR, r, c) in free:
            free[FLOOR, r, c] = min(free[FLOOR, r, c], turn)
            r, c, turn = r + WAYS[d][0], c + WAYS[d][1], turn + v
    goal = (FLOOR, *cells_with(faces[FLOOR], 4)[0])
    free[goal] = never
    seams = seams_of(len(faces[TOP]), *cells_with(faces[FLOOR], 3)[0])
    queue = [((TOP, *cells_with(faces[TOP], 2)[0]), 0)]
    for at, turn in queue:
        if at == goal:
            return turn
        for to in [(at[0], at[1] + dr, at[2] + dc) for dr, dc in WAYS] + seams.get(at, []):
            if turn + 1 + margin < free.pop(to, 0):
                queue.append((to, turn + 1))
    return -1


def has_no_close_call(faces: list[list[list[int]]], anomalies: list[list[int]]) -> bool:
    return fewest_turns(faces, anomalies, 0) == fewest_turns(faces, anomalies, 1)
