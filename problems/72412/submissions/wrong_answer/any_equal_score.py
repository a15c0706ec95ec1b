"""Stops its binary search at any equal score, not at the first of several."""

from __future__ import annotations

from collections import defaultdict
from itertools import product


def solution(info: list[str], query: list[str]) -> list[int]:
    scores: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for line in info:
        *traits, text = line.split()
        score = int(text)
        for condition in product(*[(trait, "-") for trait in traits]):
            scores[condition].append(score)
    for group in scores.values():
        group.sort()
    counts = []
    for line in query:
        words = line.split()
        group = scores[tuple(words[0:7:2])]
        counts.append(len(group) - search(group, int(words[7])))
    return counts


def search(group: list[int], score: int) -> int:
    low, high = 0, len(group) - 1
    while low <= high:
        middle = (low + high) // 2
        if group[middle] == score:
            return middle
        if group[middle] < score:
            low = middle + 1
        else:
            high = middle - 1
    return low
