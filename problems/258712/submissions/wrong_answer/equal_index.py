"""It awards a gift even when the two gift indices are equal."""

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
            else:
                due[b] += 1
    return max(due.values())
