"""Builds the ID in one pass over the characters."""

from __future__ import annotations


def solution(new_id: str) -> str:
    kept: list[str] = []
    for character in new_id.lower():
        useful_dot = character == "." and bool(kept) and kept[-1] != "."
        if len(kept) < 15 and (character.isalnum() or character in "-_" or useful_dot):
            kept.append(character)
    if not kept:
        return "aaa"
    if kept[-1] == ".":
        kept.pop()
    while len(kept) < 3:
        kept.append(kept[-1])
    return "".join(kept)
