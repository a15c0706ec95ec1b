"""Takes all digits of the name for the number."""

from __future__ import annotations

import re


def key(name: str) -> tuple[str, int]:
    head = re.split("[0-9]", name)[0]
    number = re.sub("[^0-9]", "", name)
    return head.lower(), int(number)


def solution(files: list[str]) -> list[str]:
    return sorted(files, key=key)
