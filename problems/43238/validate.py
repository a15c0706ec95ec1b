"""Says whether an input is within the limits."""

from __future__ import annotations


def solution(n: int, times: list[int]) -> bool:
    if not (1 <= n <= 10**9 and 1 <= len(times) <= 100_000 and all(1 <= time <= 10**9 for time in times)):
        return False
    # The limits allow answers up to 10**18, but the site accepts JavaScript that bisects with plain numbers.
    # Those are exact only while the sum of two bounds is at most 2**53.
    return sum(2**52 // time for time in times) >= n
