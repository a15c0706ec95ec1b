"""Go all the way right or all the way left."""

from __future__ import annotations


def solution(name: str) -> int:
    presses = sum(min(ord(letter) - ord("A"), ord("Z") + 1 - ord(letter)) for letter in name)
    rest = name[1:]
    return presses + min(len(rest.rstrip("A")), len(rest.lstrip("A")))
