"""Looks only one letter ahead, so it never uses a word of three letters or more."""

from __future__ import annotations

from string import ascii_uppercase


def solution(msg: str) -> list[int]:
    words = list(ascii_uppercase)
    output = []
    while msg:
        word = max(filter(msg[:2].startswith, words), key=len)
        output.append(words.index(word) + 1)
        words.append(msg[: len(word) + 1])
        msg = msg[len(word) :]
    return output
