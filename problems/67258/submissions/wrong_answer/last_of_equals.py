"""Returns the last of several shortest ranges, not the first."""

from __future__ import annotations


def solution(gems: list[str]) -> list[int]:
    kinds = len(set(gems))
    counts: dict[str, int] = {}
    best = [1, len(gems)]
    left = 0
    for right, gem in enumerate(gems):
        counts[gem] = counts.get(gem, 0) + 1
        while counts[gems[left]] > 1:
            counts[gems[left]] -= 1
            left += 1
        if len(counts) == kinds and right - left <= best[1] - best[0]:
            best = [left + 1, right + 1]
    return best
