#!/usr/bin/env python3
# Battle Ground: a list of guns in each cell, and a dictionary that says who stands where.
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))

n, count, rounds = map(int, input().split())
# A 0 stands for no gun. Each cell starts with one entry, and so is never an empty list.
guns = {
    (r, c): [int(word)] for r in range(1, n + 1) for c, word in enumerate(input().split(), 1)
}


class Player:
    def __init__(self, row: int, column: int, way: int, ability: int) -> None:
        self.at = (row, column)
        self.way = way
        self.ability = ability
        self.gun = 0
        self.points = 0

    def strength(self) -> int:
        return self.ability + self.gun

    def ahead(self) -> tuple[int, int]:
        down, right = STEPS[self.way]
        return self.at[0] + down, self.at[1] + right

    def settle(self) -> None:
        """Takes its cell, and the best gun there."""
        occupant[self.at] = self
        pile = guns[self.at]
        best = pile.index(max(pile))
        if pile[best] > self.gun:
            self.gun, pile[best] = pile[best], self.gun

    def retreat(self) -> None:
        if self.gun > 0:
            guns[self.at].append(self.gun)
            self.gun = 0
        while self.ahead() not in guns or self.ahead() in occupant:
            self.way = (self.way + 1) % 4
        self.at = self.ahead()
        self.settle()

    def take_turn(self) -> None:
        if self.ahead() not in guns:
            self.way = (self.way + 2) % 4
        del occupant[self.at]  # Before any fight, as the loser may come here.
        self.at = self.ahead()
        if self.at not in occupant:
            self.settle()
            return
        loser, winner = sorted((self, occupant[self.at]), key=lambda p: (p.strength(), p.ability))
        winner.points += winner.strength() - loser.strength()
        loser.retreat()
        winner.settle()


players = [Player(*map(int, input().split())) for _ in range(count)]
occupant = {player.at: player for player in players}
for _ in range(rounds):
    for player in players:
        player.take_turn()
print(*(player.points for player in players))
