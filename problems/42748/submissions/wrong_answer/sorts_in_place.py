"""Sort each range of the array itself."""

from __future__ import annotations


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answers = []
    for first, last, rank in commands:
        array[first - 1 : last] = sorted(array[first - 1 : last])
        answers.append(array[first + rank - 2])
    return answers
