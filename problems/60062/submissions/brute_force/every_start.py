"""Lets each friend start at every weak point, and keeps all sets of unchecked points."""

from __future__ import annotations


def solution(n: int, weak: list[int], dist: list[int]) -> int:
    assert len(weak) <= 10, "Too large for a brute force."
    unchecked = {frozenset(weak)}
    for count, reach in enumerate(sorted(dist, reverse=True), 1):
        walks = [{point for point in weak if (point - start) % n <= reach} for start in weak]
        unchecked = {points - walk for points in unchecked for walk in walks}
        if frozenset() in unchecked:
            return count
    return -1
