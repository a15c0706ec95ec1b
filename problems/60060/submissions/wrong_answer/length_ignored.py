"""Matches the letters of a query, but does not compare the lengths."""

from __future__ import annotations

from bisect import bisect_left


def solution(words: list[str], queries: list[str]) -> list[int]:
    forwards, backwards = sorted(words), sorted(word[::-1] for word in words)
    counts = []
    for query in queries:
        group, pattern = (backwards, query[::-1]) if query[0] == "?" else (forwards, query)
        prefix = pattern.rstrip("?")
        counts.append(bisect_left(group, prefix + "{") - bisect_left(group, prefix))
    return counts
