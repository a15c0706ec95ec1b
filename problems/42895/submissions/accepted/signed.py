"""Keep each value, negative ones included, only at the least count of digits that makes it."""

from __future__ import annotations


def solution(N: int, number: int) -> int:
    seen = {0}
    layers: dict[int, set[int]] = {}
    for uses in range(1, 9):
        pairs = [(a, b) for part in layers for a in layers[part] for b in layers[uses - part]]
        made = {value for a, b in pairs for value in (a + b, a - b, a * b, a // b)}
        layers[uses] = (made | {int(str(N) * uses)}) - seen
        if number in layers[uses]:
            return uses
        seen |= layers[uses]
    return -1
