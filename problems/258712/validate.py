"""The names differ, and each gift is between two of them."""

from __future__ import annotations

import re


def solution(friends: list[str], gifts: list[str]) -> bool:
    if not (2 <= len(friends) == len(set(friends)) <= 50 and 1 <= len(gifts) <= 10_000):
        return False
    pairs = {f"{a} {b}" for a in friends for b in friends if a != b}
    return all(re.fullmatch("[a-z]{1,10}", name) for name in friends) and pairs.issuperset(gifts)
