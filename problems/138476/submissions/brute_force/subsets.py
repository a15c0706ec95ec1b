"""List the totals that each number of sizes can make."""

from __future__ import annotations


def solution(k: int, tangerine: list[int]) -> int:
    assert len(tangerine) <= 60, "Too large for a brute force."
    options = {(0, 0)}
    for size in set(tangerine):
        count = tangerine.count(size)
        options |= {(kinds + 1, total + count) for kinds, total in options}
    return min(kinds for kinds, total in options if total >= k)
