"""Subtracts the counts of the names."""

from __future__ import annotations

from collections import Counter


def solution(participant: list[str], completion: list[str]) -> str:
    return next(iter(Counter(participant) - Counter(completion)))
