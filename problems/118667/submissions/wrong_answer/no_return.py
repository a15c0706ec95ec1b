"""Stops when the window reaches the end of the joined queues."""

from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> int:
    ring = queue1 + queue2
    total, first = sum(ring), sum(queue1)
    start, end = 0, len(queue1)
    for moves in range(2 * len(ring)):
        if 2 * first == total:
            return moves
        if 2 * first > total:
            first -= ring[start % len(ring)]
            start += 1
        elif end == len(ring):
            break
        else:
            first += ring[end % len(ring)]
            end += 1
    return -1
