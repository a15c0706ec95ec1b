"""Checks the statement's limits."""

from __future__ import annotations

import re


def solution(user_id: list[str], banned_id: list[str]) -> bool:
    if not (
        1 <= len(banned_id) <= len(user_id) <= 8
        and len(set(user_id)) == len(user_id)
        and all(re.fullmatch("[a-z0-9]{1,8}", user) for user in user_id)
        and all(re.fullmatch("[a-z0-9*]{1,8}", pattern) and "*" in pattern for pattern in banned_id)
    ):
        return False
    # Every pattern is promised to stand for a user of its own.
    left = {frozenset(user_id)}
    for pattern in banned_id:
        fitting = {user for user in user_id if re.fullmatch(pattern.replace("*", "."), user)}
        left = {users - {user} for users in left for user in users & fitting}
    return bool(left)
