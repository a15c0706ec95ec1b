"""Compares every query with every word, letter by letter."""

from __future__ import annotations


def solution(words: list[str], queries: list[str]) -> list[int]:
    assert len(words) * len(queries) <= 2000, "Too large for a brute force."
    return [
        sum(len(word) == len(query) and all(query[i] in ("?", word[i]) for i in range(len(word))) for word in words)
        for query in queries
    ]
