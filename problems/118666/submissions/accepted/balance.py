"""Keep one signed balance for each indicator."""

from __future__ import annotations


def solution(survey: list[str], choices: list[int]) -> str:
    answer = ""
    for pair in ("RT", "CF", "JM", "AN"):
        balance = sum(c - 4 for question, c in zip(survey, choices) if question == pair)
        balance -= sum(c - 4 for question, c in zip(survey, choices) if question == pair[::-1])
        answer += pair[balance > 0]
    return answer
