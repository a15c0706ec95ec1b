"""Counts the same set of users again when they match the patterns in another order."""

from __future__ import annotations


def solution(user_id: list[str], banned_id: list[str]) -> int:
    groups = [0]
    for pattern in banned_id:
        bits = [1 << index for index, user in enumerate(user_id) if matches(user, pattern)]
        groups = [group | bit for group in groups for bit in bits if not group & bit]
    return len(groups)


def matches(user: str, pattern: str) -> bool:
    return len(user) == len(pattern) and all(wanted in ("*", letter) for letter, wanted in zip(user, pattern))
