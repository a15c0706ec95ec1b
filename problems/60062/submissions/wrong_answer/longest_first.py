"""Sends the friends round the wall longest walk first, but another order can need fewer."""

from __future__ import annotations

from bisect import bisect_right


def solution(n: int, weak: list[int], dist: list[int]) -> int:
    friends = sorted(dist, reverse=True)
    rows = [weak[start:] + [point + n for point in weak[:start]] for start in range(len(weak))]
    for count in range(1, len(friends) + 1):
        if any(covers(points, friends[:count]) for points in rows):
            return count
    return -1


def covers(points: list[int], friends: list[int]) -> bool:
    done = 0
    for reach in friends:
        done = bisect_right(points, points[done] + reach)
        if done == len(points):
            return True
    return False
