"""Tries every way to give the patterns to different users."""

from __future__ import annotations

from fnmatch import fnmatchcase
from itertools import permutations


def solution(user_id: list[str], banned_id: list[str]) -> int:
    assert len(user_id) <= 6 or len(banned_id) <= 4, "Too large for a brute force."
    fitting = [{user for user in user_id if fnmatchcase(user, pattern.replace("*", "?"))} for pattern in banned_id]
    orders = permutations(user_id, len(banned_id))
    return len({frozenset(order) for order in orders if all(user in users for user, users in zip(order, fitting))})
