"""Collects gems afresh from every start."""

from __future__ import annotations


def solution(gems: list[str]) -> list[int]:
    kinds = len(set(gems))
    best = [1, len(gems)]
    for start in range(len(gems)):
        seen = set()
        for end in range(start, len(gems)):
            seen.add(gems[end])
            if len(seen) == kinds:
                if end - start < best[1] - best[0]:
                    best = [start + 1, end + 1]
                break
    return best
