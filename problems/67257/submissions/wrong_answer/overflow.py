"""It calculates with 32-bit integers, which overflow."""

from __future__ import annotations

from itertools import permutations
from operator import add, mul, sub

OPERATIONS = {"+": add, "-": sub, "*": mul}


def evaluate(expression: str, order: tuple[str, ...]) -> int:
    """The order starts with the operator that binds least."""
    if not order:
        return int(expression)
    values = [evaluate(part, order[1:]) for part in expression.split(order[0])]
    total = values[0]
    for value in values[1:]:
        total = (OPERATIONS[order[0]](total, value) + 2**31) % 2**32 - 2**31
    return total


def solution(expression: str) -> int:
    return max(abs(evaluate(expression, order)) for order in permutations("+-*"))
