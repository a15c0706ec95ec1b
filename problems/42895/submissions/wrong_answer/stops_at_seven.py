"""Stop looking after seven digits."""

from __future__ import annotations

from itertools import product


def solution(N: int, number: int) -> int:
    values: list[set[int]] = [set()]
    for uses in range(1, 8):
        made = {int(str(N) * uses)}
        for part in range(1, uses // 2 + 1):
            for a, b in product(values[part], values[uses - part]):
                made.update((a + b, abs(a - b), a * b, a // b, b // a))
        if number in made:
            return uses
        values.append(made - {0})
    return -1
