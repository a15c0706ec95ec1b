"""Replaces only the first 10 with a single character."""

from __future__ import annotations

import re


def solution(dartResult: str) -> int:
    scores: list[int] = []
    for points, bonus, option in re.findall("([0-9A])([SDT])([*#]?)", dartResult.replace("10", "A", 1)):
        scores.append(int(points, 11) ** ("SDT".index(bonus) + 1))
        if option == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
        elif option == "#":
            scores[-1] *= -1
    return sum(scores)
