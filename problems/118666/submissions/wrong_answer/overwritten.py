"""It overwrites a letter's points instead of adding to them."""

from __future__ import annotations


def solution(survey: list[str], choices: list[int]) -> str:
    score = dict.fromkeys("RTCFJMAN", 0)
    for (disagree, agree), choice in zip(map(list, survey), choices):
        if choice < 4:
            score[disagree] = 4 - choice
        elif choice > 4:
            score[agree] = choice - 4
    return "".join(pair[0] if score[pair[0]] >= score[pair[1]] else pair[1] for pair in ("RT", "CF", "JM", "AN"))
