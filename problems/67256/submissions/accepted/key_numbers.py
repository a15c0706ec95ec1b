"""Number the bottom row 10 to 12, and get a distance from the difference of two keys."""

from __future__ import annotations


def solution(numbers: list[int], hand: str) -> str:
    left, right = 10, 12
    answer = ""
    for number in numbers:
        key = number or 11
        lead = sum(divmod(abs(key - right), 3)) - sum(divmod(abs(key - left), 3))
        if key in (1, 4, 7) or (key % 3 == 2 and lead + (hand == "left") > 0):
            left = key
            answer += "L"
        else:
            right = key
            answer += "R"
    return answer
