"""Leaves out the applicants whose score is exactly the one asked for."""

from __future__ import annotations

from bisect import bisect_right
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
        counts.append(len(group) - bisect_right(group, int(words[7])))
    return counts
