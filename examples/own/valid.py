"""Ends with an error if the input breaks a limit."""
n = int(input())
a = list(map(int, input().split()))
assert len(a) == n >= 1 and all(-100 <= x <= 100 for x in a)
