#!/usr/bin/env python3
# Add Brackets: collect every value that each beginning of the expression can have.
from operator import add, mul, sub

input()
text = input().strip()
digits = [int(digit) for digit in text[::2]]
signs = [{"+": add, "-": sub, "*": mul}[sign] for sign in text[1::2]]

# values[i] is for the expression up to digit i, which stands alone or closes a pair of brackets.
values = [{digits[0]}]
for i in range(1, len(digits)):
    values.append({signs[i - 1](before, digits[i]) for before in values[i - 1]})
    if i >= 2:
        bracket = signs[i - 1](digits[i - 1], digits[i])
        values[i] |= {signs[i - 2](before, bracket) for before in values[i - 2]}
print(max(values[-1]))
