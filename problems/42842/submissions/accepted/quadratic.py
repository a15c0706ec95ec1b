"""Solve the quadratic equation whose roots are the two sides."""

from __future__ import annotations

from math import isqrt


def solution(brown: int, yellow: int) -> list[int]:
    total = (brown + 4) // 2
    difference = isqrt(total * total - 4 * (brown + yellow))
    return [(total + difference) // 2, (total - difference) // 2]
