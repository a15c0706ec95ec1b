"""Lets the index of the previous throw wrap around to the first throw itself."""

from __future__ import annotations

import re


def solution(dartResult: str) -> int:
    scores: list[int] = []
    for points, bonus, option in re.findall("([0-9]+)([SDT])([*#]?)", dartResult):
        scores.append(int(points) ** ("SDT".index(bonus) + 1))
        if option == "*":
            scores[-1] *= 2
            scores[len(scores) - 2] *= 2
        elif option == "#":
            scores[-1] *= -1
    return sum(scores)
