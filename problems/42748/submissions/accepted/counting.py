"""Count upwards through the values until enough of the slice is covered."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answers = []
    for first, last, rank in commands:
        part = [number for place, number in enumerate(array, 1) if first <= place <= last]
        value = covered = 0
        while covered < rank:
            value += 1
            covered += part.count(value)
        answers.append(value)
    return answers
