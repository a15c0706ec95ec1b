"""Checks the length and the characters."""

from __future__ import annotations

from string import ascii_letters, digits


def solution(new_id: str) -> bool:
    return 1 <= len(new_id) <= 1000 and set(new_id) <= set(ascii_letters + digits + "-_.~!@#$%^&*()=+[{]}:?,<>/")
