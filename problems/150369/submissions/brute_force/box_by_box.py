"""Stacks up the single boxes, and takes the farthest ones on each trip."""

from __future__ import annotations


def solution(cap: int, n: int, deliveries: list[int], pickups: list[int]) -> int:
    assert n <= 100, "Too large for a brute force."
    stacks = [[i + 1 for i in range(n) for _ in range(boxes[i])] for boxes in (deliveries, pickups)]
    distance = 0
    while any(stacks):
        distance += 2 * max(stack[-1] for stack in stacks if stack)
        for stack in stacks:
            del stack[-cap:]
    return distance
