#!/usr/bin/env python3
# Exits 42 for a valid input and 43 for any other.
import re
import sys

valid = re.fullmatch(rb"[1-5]( [1-5]){9}\n", sys.stdin.buffer.read())
sys.exit(42 if valid else 43)
