"""Runs Python programs in one interpreter. batch.hpp has the protocol."""
import sys
from pathlib import Path

for program, input_file in zip(sys.argv[1::2], sys.argv[2::2]):
    with open(input_file) as sys.stdin:
        exec(Path(f"program{program}.py").read_text(), {"__name__": "__main__"})
    print(end="\f")
