"""Does not refresh a city on a hit, so it evicts the oldest entry and not the least recently used."""

from __future__ import annotations


def solution(cacheSize: int, cities: list[str]) -> int:
    cache: list[str] = []
    time = 0
    for name in cities:
        city = name.lower()
        if city in cache:
            time += 1
        else:
            time += 5
            cache.append(city)
        if len(cache) > cacheSize:
            cache.pop(0)
    return time
