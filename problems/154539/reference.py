"""Keep a stack of the places that still wait for a greater number."""

from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    answer = [-1] * len(numbers)
    waiting: list[int] = []
    for i, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] < number:
            answer[waiting.pop()] = number
        waiting.append(i)
    return answer
