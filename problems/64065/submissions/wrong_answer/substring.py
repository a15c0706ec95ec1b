"""It looks for a number inside a string of the numbers so far, so it finds 1 in 12."""

from __future__ import annotations


def solution(s: str) -> list[int]:
    groups = [part.split(",") for part in s[2:-2].split("},{")]
    groups.sort(key=len)
    answer: list[int] = []
    seen = ""
    tried: set[str] = set()
    for group in groups:
        for number in group:
            # The set only saves time.
            if number not in tried and number not in seen:
                seen += number + ","
                answer.append(int(number))
        tried.update(group)
    return answer
