"""Keeps the sums of the queues in 32 bits."""

from __future__ import annotations


def wrapped(value: int) -> int:
    return (value + 2**31) % 2**32 - 2**31


def solution(queue1: list[int], queue2: list[int]) -> int:
    ring = queue1 + queue2
    total, first = sum(ring), sum(queue1)
    start, end = 0, len(queue1)
    for moves in range(2 * len(ring)):
        if wrapped(first) == wrapped(total - first):
            return moves
        if wrapped(first) > wrapped(total - first):
            first -= ring[start % len(ring)]
            start += 1
        else:
            first += ring[end % len(ring)]
            end += 1
    return -1
