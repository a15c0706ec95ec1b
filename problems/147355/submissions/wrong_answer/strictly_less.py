"""It does not count a substring that equals p."""

from __future__ import annotations


def solution(t: str, p: str) -> int:
    return sum(int(t[i : i + len(p)]) < int(p) for i in range(len(t) - len(p) + 1))
