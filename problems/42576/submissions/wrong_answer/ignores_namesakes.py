"""Looks only for a name that no finisher has."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    finished = set(completion)
    return next((name for name in participant if name not in finished), "")
