"""Reads only the last digit of a score."""

from __future__ import annotations

import re


def solution(dartResult: str) -> int:
    scores: list[int] = []
    for points, bonus, option in re.findall("([0-9])([SDT])([*#]?)", dartResult):
        scores.append(int(points) ** ("SDT".index(bonus) + 1))
        if option == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
        elif option == "#":
            scores[-1] *= -1
    return sum(scores)
