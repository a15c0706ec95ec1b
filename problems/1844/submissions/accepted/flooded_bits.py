"""Floods the map, held as the bits of one number."""

from __future__ import annotations


def solution(maps: list[list[int]]) -> int:
    # A spare bit after each row keeps the flood from wrapping around.
    width = len(maps[0]) + 1
    free = sum(1 << (r * width + c) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell)
    reached, steps = 1, 1
    while reached.bit_length() < free.bit_length():
        grown = free & (reached | reached << 1 | reached >> 1 | reached << width | reached >> width)
        if grown == reached:
            return -1
        reached, steps = grown, steps + 1
    return steps
