"""Tries only the shortest number as a prefix."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    shortest, *others = sorted(phone_book, key=len)
    return not any(number.startswith(shortest) for number in others)
