"""Gives up after as many moves as there are values."""

from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> int:
    ring = queue1 + queue2
    total, first = sum(ring), sum(queue1)
    start, end = 0, len(queue1)
    for moves in range(len(ring) + 1):
        if 2 * first == total:
            return moves
        if 2 * first > total:
            first -= ring[start % len(ring)]
            start += 1
        else:
            first += ring[end % len(ring)]
            end += 1
    return -1
