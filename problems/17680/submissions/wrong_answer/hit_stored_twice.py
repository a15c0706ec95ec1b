"""Adds a city again on a hit without removing its old entry, which pushes others out."""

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
