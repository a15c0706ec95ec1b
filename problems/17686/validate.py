"""Checks the names, and that none repeats."""

from __future__ import annotations

import re

# Readings differ on where a number of more than five digits ends, so no name has one after its head.
NAME = re.compile("[A-Za-z][A-Za-z .-]*[0-9]{1,5}([A-Za-z .-][A-Za-z0-9 .-]*)?")


def solution(files: list[str]) -> bool:
    return 1 <= len(files) == len(set(files)) <= 1000 and all(
        len(name) <= 100 and NAME.fullmatch(name) for name in files
    )
