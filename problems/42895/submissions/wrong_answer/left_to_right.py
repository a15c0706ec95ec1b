"""Apply one more operation with a run of the digit, from left to right."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=None)
def values_by_uses(digit: int) -> list[set[int]]:
    values: list[set[int]] = [set()]
    for uses in range(1, 9):
        made = {int(str(digit) * uses)}
        for part in range(1, uses):
            b = int(str(digit) * part)
            for a in values[uses - part]:
                made |= {a + b, a - b, a * b, a // b}
        values.append(made)
    return values


def solution(N: int, number: int) -> int:
    return next((uses for uses in range(1, 9) if number in values_by_uses(N)[uses]), -1)
