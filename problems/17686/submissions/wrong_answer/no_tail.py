"""Ends the number one character early if nothing follows it."""

from __future__ import annotations

import re


def key(name: str) -> tuple[str, int]:
    head, number = re.split("([0-9]+)", name)[:2]
    if head + number == name:
        number = number[:-1] or "0"
    return head.lower(), int(number)


def solution(files: list[str]) -> list[str]:
    return sorted(files, key=key)
