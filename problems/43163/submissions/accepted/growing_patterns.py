"""Widens the reached set step by step, matching words by patterns with one blank."""

from __future__ import annotations


def solution(begin: str, target: str, words: list[str]) -> int:
    reached = blanks(begin)
    for step in range(1, len(words) + 1):
        near = [word for word in words if blanks(word) & reached]
        if target in near:
            return step
        if all(blanks(word) <= reached for word in near):
            break
        reached = reached.union(*map(blanks, near))
    return 0


def blanks(word: str) -> set[str]:
    return {word[:i] + "_" + word[i + 1 :] for i in range(len(word))}
