"""It paints everything from the first section to the last, even long stretches that need no paint."""

from __future__ import annotations


def solution(n: int, m: int, section: list[int]) -> int:
    return (section[-1] - section[0]) // m + 1
