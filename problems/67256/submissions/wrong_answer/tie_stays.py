"""It does not move the thumb after a tie in distance."""

from __future__ import annotations


def solution(numbers: list[int], hand: str) -> str:
    thumbs = {"L": (3, 0), "R": (3, 2)}
    answer = ""
    for number in numbers:
        row, column = divmod(number - 1, 3) if number else (3, 1)
        left, right = (abs(row - r) + abs(column - c) for r, c in thumbs.values())
        if column != 1:
            thumb = "L" if column == 0 else "R"
        elif left != right:
            thumb = "L" if left < right else "R"
        else:
            thumb = "L" if hand == "left" else "R"
        if column != 1 or left != right:
            thumbs[thumb] = (row, column)
        answer += thumb
    return answer
