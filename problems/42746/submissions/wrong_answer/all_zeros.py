"""Leave the leading zeros in the answer."""

from __future__ import annotations


def solution(numbers: list[int]) -> str:
    return "".join(sorted(map(str, numbers), key=lambda part: part * 4, reverse=True))
