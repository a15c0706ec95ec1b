"""Evaluate each order with a stack of values and a stack of operators."""

from __future__ import annotations

import re
from itertools import permutations


def solution(expression: str) -> int:
    best = 0
    for order in permutations("+-*"):
        rank = ["$", *order].index
        values: list[int] = []
        signs: list[str] = []
        for number, sign in re.findall("([0-9]+)(.)", expression + "$"):
            b = int(number)
            while signs and rank(signs[-1]) >= rank(sign):
                a = values.pop()
                b = {"+": a + b, "-": a - b, "*": a * b}[signs.pop()]
            values.append(b)
            signs.append(sign)
        best = max(best, abs(values[0]))
    return best
