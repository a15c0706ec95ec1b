"""Checks the limits."""

from __future__ import annotations

import re


def solution(phone_book: list[str]) -> bool:
    # The numbers are text, and nothing forbids a leading zero.
    return 1 <= len(phone_book) == len(set(phone_book)) <= 1_000_000 and all(
        map(re.compile("[0-9]{1,20}").fullmatch, phone_book)
    )
