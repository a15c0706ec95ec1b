"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(distance: int, rocks: list[int], n: int) -> bool:
    # The limits leave the positions open. Here they are distinct, and strictly between the two ends.
    return (
        1 <= distance <= 10**9
        and 1 <= n <= len(rocks) <= 50_000
        and len(set(rocks)) == len(rocks)
        and all(0 < rock < distance for rock in rocks)
    )
