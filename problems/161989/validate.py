"""The sections rise strictly and lie on the wall."""

from __future__ import annotations


def solution(n: int, m: int, section: list[int]) -> bool:
    return (
        1 <= m <= n <= 100_000
        and len(section) >= 1
        and section[0] >= 1
        and section[-1] <= n
        and all(a < b for a, b in zip(section, section[1:]))
    )
