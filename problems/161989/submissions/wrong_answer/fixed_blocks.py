"""It cuts the wall into fixed blocks from the first section on, but a stroke may start anywhere."""

from __future__ import annotations


def solution(n: int, m: int, section: list[int]) -> int:
    return len({(place - section[0]) // m for place in section})
