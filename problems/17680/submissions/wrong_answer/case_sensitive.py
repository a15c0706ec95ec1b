"""Treats names that differ only in letter case as different cities."""

from __future__ import annotations


def solution(cacheSize: int, cities: list[str]) -> int:
    cache: list[str] = []
    time = 0
    for city in cities:
        if city in cache:
            time += 1
            cache.remove(city)
        else:
            time += 5
        cache.append(city)
        if len(cache) > cacheSize:
            cache.pop(0)
    return time
