Cell = tuple[int, int]

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def half_damaged(power: dict[Cell, int], attacker: Cell, target: Cell, size: Cell) -> list[Cell]:
    """The cells on the laser's way, or else those around the shell."""
    def around(cell: Cell, ways: int) -> list[Cell]:
        return [((cell[0] + dr) % size[0], (cell[1] + dc) % size[1]) for dr, dc in STEPS[:ways]]

    routes: dict[Cell, list[Cell]] = {attacker: []}
    queue = [attacker]
    for cell in queue:
        for near in around(cell, 4):
            if near == target:
                return routes[cell]
            if near in power and near not in routes:
                routes[near] = routes[cell] + [near]
                queue.append(near)
    return around(target, 8)


def has_weak_attackers(board: list[list[int]], rounds: int) -> bool:
    """Whether every attacker has at most 5000 power when it is chosen."""
    size = len(board), len(board[0])
    power = {(r, c): at for r, row in enumerate(board) for c, at in enumerate(row) if at > 0}
    last_attack = dict.fromkeys(power, 0)
    for now in range(1, rounds + 1):
        if len(power) <= 1:
            break
        attacker, *others, target = sorted(
            power, key=lambda at: (power[at], -last_attack[at], -sum(at), -at[1]))
        if power[attacker] > 5000:
            return False
        power[attacker] += sum(size)
        last_attack[attacker] = now
        grazed = half_damaged(power, attacker, target, size)
        for cell in others:
            power[cell] += -(power[attacker] // 2) if cell in grazed else 1
        power[target] -= power[attacker]
        power = {cell: left for cell, left in power.items() if left > 0}
    return True
