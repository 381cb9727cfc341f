#!/usr/bin/env python3
# Baseball: one order at a time is up to 54 million turns at bat, which only PyPy can play in time.
# So this plays all 8! orders at once. Every yes-or-no fact, such as "there is a runner on first",
# is an integer with a bit for each order, and one & or | updates it in all 40,320 games.
from itertools import permutations

ORDERS = [others[:3] + (0,) + others[3:] for others in permutations(range(1, 9))]
EVERY_ORDER = (1 << len(ORDERS)) - 1


def orders_by_player(slot: int) -> list[int]:
    """For each player, the orders that have that player in this slot."""
    column = bytes(order[slot] for order in ORDERS)
    as_digits = [b"0" * player + b"1" + b"0" * (255 - player) for player in range(9)]
    return [int(column.translate(table), 2) for table in as_digits]


def add_run(score: list[int], orders: int) -> None:
    """Adds 1 in those orders. score[d] has the orders in which binary digit d of the score is 1."""
    digit = 0
    while orders:
        score[digit], orders = score[digit] ^ orders, score[digit] & orders
        digit += 1


def run_bases(bases: list[int], made: list[int], score: list[int]) -> None:
    """Everyone goes one base at a time. made[h] has the orders whose batter hit for h bases."""
    moving = made[1] | made[2] | made[3] | made[4]
    for step in range(1, 5):
        add_run(score, bases[2] & moving)
        behind = [moving if step == 1 else 0, bases[0], bases[1]]
        for base in range(3):
            bases[base] ^= (bases[base] ^ behind[base]) & moving
        moving ^= made[step]


def play_inning(
    results: list[int], in_slot: list[list[int]], leadoff: list[int], score: list[int]
) -> list[int]:
    """leadoff[s] has the orders whose inning starts from slot s. Returns the next inning's."""
    next_leadoff = [0] * 9
    playing = one_out = two_outs = 0
    bases = [0, 0, 0]
    for turn in range(9 + 27):  # An order joins within 9 turns, and then bats 27 times at most.
        if turn < 9:
            playing |= leadoff[turn]
        made = [0] * 5
        for result, orders in zip(results, in_slot[turn % 9]):
            made[result] |= orders & playing
        run_bases(bases, made, score)
        three_outs = two_outs & made[0]
        two_outs |= one_out & made[0]
        one_out |= made[0]
        playing ^= three_outs
        next_leadoff[(turn + 1) % 9] |= three_outs
    return next_leadoff


def main() -> None:
    in_slot = [orders_by_player(slot) for slot in range(9)]
    leadoff = [EVERY_ORDER] + [0] * 8
    score = [0] * 11  # 50 innings of 24 runs need 11 binary digits.
    for _ in range(int(input())):
        leadoff = play_inning(list(map(int, input().split())), in_slot, leadoff, score)
    best, leaders = 0, EVERY_ORDER
    for digit in reversed(range(11)):
        if leaders & score[digit]:
            leaders &= score[digit]
            best += 1 << digit
    print(best)


main()
