"""Apply one more operation with a run of the digit, from left to right."""

from __future__ import annotations


def solution(N: int, number: int) -> int:
    values: list[set[int]] = [set()]
    for uses in range(1, 9):
        made = {int(str(N) * uses)}
        for part in range(1, uses):
            b = int(str(N) * part)
            for a in values[uses - part]:
                made.update((a + b, a - b, a * b, a // b))
        if number in made:
            return uses
        values.append(made)
    return -1
