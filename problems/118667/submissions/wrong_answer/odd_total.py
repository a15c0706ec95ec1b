"""Aims at half of the total, rounded down."""

from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> int:
    ring = queue1 + queue2
    total, first = sum(ring), sum(queue1)
    start, end = 0, len(queue1)
    for moves in range(2 * len(ring)):
        if first == total // 2:
            return moves
        if first > total // 2:
            first -= ring[start % len(ring)]
            start += 1
        else:
            first += ring[end % len(ring)]
            end += 1
    return -1
