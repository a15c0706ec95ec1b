"""The expression is well formed, and no order makes a value too large."""

from __future__ import annotations

import re
from itertools import permutations

# The statement allows 2**63 - 1, but a JavaScript number cannot hold such an answer.
LIMIT = 2**53 - 1


def solution(expression: str) -> bool:
    # The statement is silent on leading zeros, which eval rejects or reads as octal.
    number = "(0|[1-9][0-9]{0,2})"
    if len(expression) > 100 or not re.fullmatch(f"{number}([-+*]{number})+", expression):
        return False
    for order in permutations("+-*"):
        values = [int(text) for text in re.split("[-+*]", expression)]
        signs = re.findall("[-+*]", expression)
        for sign in order:
            while sign in signs:
                i = signs.index(sign)
                a, b = values[i], values.pop(i + 1)
                values[i] = {"+": a + b, "-": a - b, "*": a * b}[signs.pop(i)]
                if abs(values[i]) > LIMIT:
                    return False
    return True
