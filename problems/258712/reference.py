"""Settle each pair by its own gifts, and then by the gift indices."""

from __future__ import annotations

from collections import Counter


def solution(friends: list[str], gifts: list[str]) -> int:
    given = Counter(gifts)
    index = dict.fromkeys(friends, 0)
    for gift in gifts:
        giver, taker = gift.split()
        index[giver] += 1
        index[taker] -= 1
    due = dict.fromkeys(friends, 0)
    for i, a in enumerate(friends):
        for b in friends[i + 1 :]:
            lead = given[f"{a} {b}"] - given[f"{b} {a}"]
            if lead == 0:
                lead = index[a] - index[b]
            if lead > 0:
                due[a] += 1
            elif lead < 0:
                due[b] += 1
    return max(due.values())
