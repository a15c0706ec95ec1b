"""A city is a hit if fewer other cities than the cache holds were asked for since its last use."""

from __future__ import annotations


def solution(cacheSize: int, cities: list[str]) -> int:
    assert len(cities) <= 500, "Too large for a brute force."
    names = [city.upper() for city in cities]
    time = 0
    for index, name in enumerate(names):
        earlier = names[:index][::-1]
        hit = name in earlier and len(set(earlier[: earlier.index(name)])) < cacheSize
        time += 1 if hit else 5
    return time
