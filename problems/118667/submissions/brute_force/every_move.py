"""Searches breadth-first through all states of the two queues."""

from __future__ import annotations


def solution(queue1: list[int], queue2: list[int]) -> int:
    assert len(queue1) <= 10, "Too large for a brute force."
    states = [(tuple(queue1), tuple(queue2), 0)]
    seen = set()
    for a, b, moves in states:
        if sum(a) == sum(b):
            return moves
        if (a, b) not in seen:
            seen.add((a, b))
            states += [(a[1:], b + a[:1], moves + 1), (a + b[:1], b[1:], moves + 1)]
    return -1
