"""Always moves from the heavier queue, as a window on a ring of both queues."""

from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> int:
    ring = queue1 + queue2
    total, first = sum(ring), sum(queue1)
    start, end = 0, len(queue1)
    # Neither end of the window needs more than one turn of the ring.
    for moves in range(2 * len(ring)):
        if 2 * first == total:
            return moves
        if 2 * first > total:
            first -= ring[start % len(ring)]
            start += 1
        else:
            first += ring[end % len(ring)]
            end += 1
    return -1
