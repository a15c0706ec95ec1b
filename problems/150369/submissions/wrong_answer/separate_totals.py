"""Plans deliveries and pickups apart, and takes the longer plan."""

from __future__ import annotations


def solution(cap: int, n: int, deliveries: list[int], pickups: list[int]) -> int:
    totals = []
    for boxes in (deliveries, pickups):
        distance = waiting = 0
        for house in range(n, 0, -1):
            waiting += boxes[house - 1]
            trips = (waiting + cap - 1) // cap
            waiting -= trips * cap
            distance += 2 * house * trips
        totals.append(distance)
    return max(totals)
