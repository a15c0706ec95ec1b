"""Each set, from the smallest up, adds one new number."""

from __future__ import annotations


def solution(s: str) -> list[int]:
    groups = [part.split(",") for part in s[2:-2].split("},{")]
    groups.sort(key=len)
    answer: list[int] = []
    seen: set[str] = set()
    for group in groups:
        for number in group:
            if number not in seen:
                seen.add(number)
                answer.append(int(number))
    return answer
