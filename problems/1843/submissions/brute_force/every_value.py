"""Lists the value of every way to place the brackets."""

from __future__ import annotations

from itertools import product


def solution(arr: list[str]) -> int:
    assert len(arr) <= 15, "Too large for a brute force."
    return max(values(arr))


def values(arr: list[str]) -> set[int]:
    if len(arr) == 1:
        return {int(arr[0])}
    return {
        left + right if arr[cut] == "+" else left - right
        for cut in range(1, len(arr), 2)
        for left, right in product(values(arr[:cut]), values(arr[cut + 1 :]))
    }
