"""It compares the results without taking their absolute values."""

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
        total = OPERATIONS[order[0]](total, value)
    return total


def solution(expression: str) -> int:
    return max(0, *(evaluate(expression, order) for order in permutations("+-*")))
