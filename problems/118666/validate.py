"""Each question is a known pair and has one choice."""

from __future__ import annotations


def solution(survey: list[str], choices: list[int]) -> bool:
    return (
        1 <= len(survey) == len(choices) <= 1000
        and all(pair in ("RT", "TR", "FC", "CF", "MJ", "JM", "AN", "NA") for pair in survey)
        and all(1 <= choice <= 7 for choice in choices)
    )
