"""It compares floating-point numbers, which cannot tell close numbers of 16 to 18 digits apart."""

from __future__ import annotations


def solution(t: str, p: str) -> int:
    return sum(float(t[i : i + len(p)]) <= float(p) for i in range(len(t) - len(p) + 1))
