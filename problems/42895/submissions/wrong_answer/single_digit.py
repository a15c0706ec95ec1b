"""Start looking at two digits."""

from __future__ import annotations

from functools import lru_cache
from itertools import product


@lru_cache(maxsize=None)
def values_by_uses(digit: int) -> list[set[int]]:
    values: list[set[int]] = [set()]
    for uses in range(1, 9):
        made = {int(str(digit) * uses)}
        for part in range(1, uses):
            for a, b in product(values[part], values[uses - part]):
                made |= {a + b, a - b, a * b, a // b}
        values.append({value for value in made if value > 0})
    return values


def solution(N: int, number: int) -> int:
    return next((uses for uses in range(2, 9) if number in values_by_uses(N)[uses]), -1)
