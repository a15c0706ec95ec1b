"""Applies the seven steps with regular expressions."""

from __future__ import annotations

import re


def solution(new_id: str) -> str:
    name = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    name = re.sub(r"\.+", ".", name)
    name = name.strip(".") or "a"
    name = name[:15].rstrip(".")
    return name.ljust(3, name[-1])
