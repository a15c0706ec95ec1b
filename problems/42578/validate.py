"""Checks the limits."""

from __future__ import annotations

import re


def solution(clothes: list[list[str]]) -> bool:
    return (
        1 <= len(clothes) <= 30
        and all(len(row) == 2 and all(re.fullmatch("[a-z_]{1,20}", word) for word in row) for row in clothes)
        and len({name for name, _ in clothes}) == len(clothes)
    )
