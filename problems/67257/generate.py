"""Expressions of one to three kinds of operator, whose values stay below 2**53."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    operators = rng.choice(["+-*", "+-*", "+--**", "-*", "+-", "+*"])
    least, most = rng.choice([(0, 9), (0, 999), (0, 30), (900, 999)])
    factor = rng.randint(least, most)
    expression = str(factor)
    # No value exceeds the product of (1 + sum) over the stretches between the stars.
    product = 1
    for _ in range(rng.randint(1, size) if size <= 30 else size // 2):
        operator, number = rng.choice(operators), rng.randint(least, most)
        # A stretch of 100 characters sums to less than 26,000.
        if operator == "*" and product * (factor + 1) * 26_000 >= 2**53:
            operator = rng.choice("+-")
        if len(expression) + 1 + len(str(number)) > 100:
            break
        if operator == "*":
            product, factor = product * (factor + 1), 0
        factor += number
        expression += f"{operator}{number}"
    return [expression]
