"""Looks up every prefix of every number."""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    numbers = set(phone_book)
    return not any(number[:end] in numbers for number in phone_book for end in range(1, len(number)))
