"""Keeps one city even when the cache size is 0."""

from __future__ import annotations


def solution(cacheSize: int, cities: list[str]) -> int:
    cache: list[str] = []
    time = 0
    for name in cities:
        city = name.lower()
        if city in cache:
            time += 1
            cache.remove(city)
        else:
            time += 5
        cache.append(city)
        if len(cache) > max(1, cacheSize):
            cache.pop(0)
    return time
