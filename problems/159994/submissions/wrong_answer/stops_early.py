"""It stops checking as soon as one deck is empty."""

from __future__ import annotations


def solution(cards1: list[str], cards2: list[str], goal: list[str]) -> str:
    i = j = 0
    for word in goal:
        if i == len(cards1) or j == len(cards2):
            break
        if cards1[i] == word:
            i += 1
        elif cards2[j] == word:
            j += 1
        else:
            return "No"
    return "Yes"
