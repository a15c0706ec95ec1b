"""Checks the limits, and that the genres' totals differ."""

from __future__ import annotations

import re
from collections import Counter


def solution(genres: list[str], plays: list[int]) -> bool:
    if not 1 <= len(genres) == len(plays) <= 10_000:
        return False
    totals: Counter[str] = Counter()
    for genre, played in zip(genres, plays):
        totals[genre] += played
    # Names and plays have no stated limits, so only plain names and positive plays whose sum fits an int are kept.
    return (
        len(set(totals.values())) == len(totals) < 100
        and all(re.fullmatch("[a-z]{1,20}", genre) for genre in totals)
        and min(plays) >= 1
        and sum(plays) < 2**31
    )
