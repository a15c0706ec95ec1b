"""Fill in the fewest steps to every number from x up to y."""

from __future__ import annotations


def solution(x: int, y: int, n: int) -> int:
    assert y <= 50_000, "Too large for a brute force."
    steps = {x: 0}
    for value in range(x, y):
        if value in steps:
            for later in (value + n, value * 2, value * 3):
                steps[later] = min(steps.get(later, y), steps[value] + 1)
    return steps.get(y, -1)
