"""Asks only whether an earlier number starts a later one."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    seen: set[str] = set()
    for number in phone_book:
        if any(number[:end] in seen for end in range(1, len(number))):
            return False
        seen.add(number)
    return True
