"""It looks only at the next number and at that number's answer."""

from __future__ import annotations


def solution(numbers: list[int]) -> list[int]:
    answer = [-1] * len(numbers)
    for i in range(len(numbers) - 2, -1, -1):
        if numbers[i + 1] > numbers[i]:
            answer[i] = numbers[i + 1]
        elif answer[i + 1] > numbers[i]:
            answer[i] = answer[i + 1]
    return answer
