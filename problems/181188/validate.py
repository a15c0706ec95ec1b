"""Each target is a pair of rising coordinates."""

from __future__ import annotations


def solution(targets: list[list[int]]) -> bool:
    return 1 <= len(targets) <= 500_000 and all(
        len(pair) == 2 and 0 <= pair[0] < pair[1] <= 100_000_000 for pair in targets
    )
