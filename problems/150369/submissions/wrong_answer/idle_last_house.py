"""Makes the first trip to the last house, whether or not it has boxes."""

from __future__ import annotations


def solution(cap: int, n: int, deliveries: list[int], pickups: list[int]) -> int:
    distance = to_deliver = to_collect = 0
    for house in range(n, 0, -1):
        # A negative count is room that is left over from trips to farther houses.
        to_deliver += deliveries[house - 1]
        to_collect += pickups[house - 1]
        trips = (max(to_deliver, to_collect) + cap - 1) // cap
        if house == n:
            trips = max(trips, 1)
        to_deliver -= trips * cap
        to_collect -= trips * cap
        distance += 2 * house * trips
    return distance
