"""Solves each stretch again whenever it is needed."""

from __future__ import annotations


def solution(arr: list[str]) -> int:
    return best(arr, 1)


def best(arr: list[str], sign: int) -> int:
    if len(arr) == 1:
        return sign * int(arr[0])
    return max(
        best(arr[:cut], sign) + best(arr[cut + 1 :], sign if arr[cut] == "+" else -sign)
        for cut in range(1, len(arr), 2)
    )
