#!/usr/bin/env python3
# Exits 42 for a valid input and 43 for any other.
import re
import sys


def is_valid(data: bytes) -> bool:
    header = re.match(rb"([3-9]|1[0-5]) ([3-9]|1[0-5]) ([1-9]|10)\n", data)
    if not header:
        return False
    rows, columns = int(header[1]), int(header[2])
    board = rb"([01]( [01]){%d}\n){%d}" % (columns - 1, rows)
    return re.fullmatch(board, data[header.end():]) is not None


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
