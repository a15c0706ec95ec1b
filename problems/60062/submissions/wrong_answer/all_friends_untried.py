"""Returns -1 when every friend is needed."""

from __future__ import annotations

from bisect import bisect_right


def solution(n: int, weak: list[int], dist: list[int]) -> int:
    friends = sorted(dist, reverse=True)
    rows = [weak[start:] + [point + n for point in weak[:start]] for start in range(len(weak))]
    for count in range(1, len(friends)):
        if any(covers(points, friends[:count]) for points in rows):
            return count
    return -1


def covers(points: list[int], friends: list[int]) -> bool:
    done = [0] * (1 << len(friends))
    for sent in range(len(done)):
        for friend, reach in enumerate(friends):
            if not sent >> friend & 1:
                checked = bisect_right(points, points[done[sent]] + reach)
                if checked == len(points):
                    return True
                done[sent | 1 << friend] = max(done[sent | 1 << friend], checked)
    return False
