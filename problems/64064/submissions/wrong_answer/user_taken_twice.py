"""Lets one user stand for several patterns in the same list."""

from __future__ import annotations


def solution(user_id: list[str], banned_id: list[str]) -> int:
    groups = {0}
    for pattern in banned_id:
        bits = [1 << index for index, user in enumerate(user_id) if matches(user, pattern)]
        groups = {group | bit for group in groups for bit in bits}
    return len(groups)


def matches(user: str, pattern: str) -> bool:
    return len(user) == len(pattern) and all(wanted in ("*", letter) for letter, wanted in zip(user, pattern))
