"""Searches the list of runners for every finisher."""

from __future__ import annotations


def solution(participant: list[str], completion: list[str]) -> str:
    for name in completion:
        participant.remove(name)
    return participant[0]
