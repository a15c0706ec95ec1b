"""It lets a number be the answer for only one earlier number."""

from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    answer = [-1] * len(numbers)
    waiting: list[int] = []
    for i, number in enumerate(numbers):
        if waiting and numbers[waiting[-1]] < number:
            answer[waiting.pop()] = number
        waiting.append(i)
    return answer
