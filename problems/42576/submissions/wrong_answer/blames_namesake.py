"""Answers with the first repeated name when every name has a finisher."""

from __future__ import annotations

from collections import Counter


def solution(participant: list[str], completion: list[str]) -> str:
    finished = set(completion)
    for name in participant:
        if name not in finished:
            return name
    return next(name for name, count in Counter(participant).items() if count > 1)
