"""Check the limits of the statement."""

from __future__ import annotations


def solution(answers: list[int]) -> bool:
    # The statement gives no least length, and an exam without questions is left out.
    return 1 <= len(answers) <= 10_000 and all(1 <= answer <= 5 for answer in answers)
