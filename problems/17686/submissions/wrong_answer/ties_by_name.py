"""Breaks ties by the whole name."""

from __future__ import annotations

import re


def key(name: str) -> tuple[str, int]:
    head, number = re.split("([0-9]+)", name)[:2]
    return head.lower(), int(number)


def solution(files: list[str]) -> list[str]:
    return sorted(sorted(files), key=key)
