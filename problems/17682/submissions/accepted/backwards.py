"""Reads the text backwards, and carries each star to the throw before it."""

from __future__ import annotations


def solution(dartResult: str) -> int:
    total, power = 0, 1
    factor = earlier_factor = 1
    for character in reversed(dartResult.replace("10", "A")):
        if character == "*":
            factor, earlier_factor = 2 * factor, 2
        elif character == "#":
            factor = -factor
        elif character in "SDT":
            power = {"S": 1, "D": 2, "T": 3}[character]
        else:
            total += factor * int(character, 11) ** power
            factor, earlier_factor = earlier_factor, 1
    return total
