"""Take each word from the top of whichever deck shows it."""

from __future__ import annotations


def solution(cards1: list[str], cards2: list[str], goal: list[str]) -> str:
    i = j = 0
    for word in goal:
        if i < len(cards1) and cards1[i] == word:
            i += 1
        elif j < len(cards2) and cards2[j] == word:
            j += 1
        else:
            return "No"
    return "Yes"
