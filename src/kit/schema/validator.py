#!/usr/bin/env python3
"""Exits 42 for a valid input and 43 for any other. It is written from the problem's schema."""
import re
import sys

Table = list[list[int]]


class Invalid(Exception):
    """The input breaks a limit, a guarantee or the layout."""


def require(holds: bool) -> None:
    if not holds:
        raise Invalid


def border_of(table: Table) -> set[int]:
    return {*table[0], *table[-1], *(row[0] for row in table), *(row[-1] for row in table)}


def count_of(table: Table, values: set[int]) -> int:
    return sum(value in values for row in table for value in row)


def is_undirected(lists: Table, first: int) -> bool:
    edges = [(one, other) for one, others in enumerate(lists, first) for other in others]
    reverses = {(other, one) for one, other in edges if one != other}
    return len(reverses) == len(edges) and reverses == set(edges)


def value_of(word: str, kind: str) -> int:
    """`kind` is "n" for a number or "c" for a character, whose value is its code."""
    require(re.fullmatch("0|-?[1-9][0-9]{0,9}" if kind == "n" else "[!-~]", word) is not None)
    return int(word) if kind == "n" else ord(word)


class Source:
    """The input's lines, which have single spaces between values and none around them."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")[::-1]

    def table(self, rows: int, kinds: str, spaced: bool = True) -> Table:
        """`kinds` has a letter for each value of a row. Before a final *, one stands for many."""
        require(len(self.lines) > rows)
        table = []
        for _ in range(rows):
            line = self.lines.pop()
            words = line.split(" ") if spaced and line else list(line)
            wanted = kinds[:-2].ljust(len(words), kinds[-2]) if kinds.endswith("*") else kinds
            require(len(words) == len(wanted))
            table.append([value_of(word, kind) for word, kind in zip(words, wanted)])
        return table


def validate(source: Source) -> None:
    # The schema goes here.
    require(source.lines == [""])


try:
    validate(Source(sys.stdin.buffer.read().decode("latin-1")))
except Invalid:
    sys.exit(43)
sys.exit(42)
