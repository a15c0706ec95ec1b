"""Recounts the players for each stage, and places it by comparing cross products."""

from __future__ import annotations


def solution(N: int, stages: list[int]) -> list[int]:
    assert N * len(stages) <= 10_000, "Too large for a brute force."
    order: list[tuple[int, int, int]] = []
    for stage in range(1, N + 1):
        stuck = stages.count(stage)
        reached = max(1, sum(player >= stage for player in stages))
        place = sum(top * reached >= stuck * bottom for _, top, bottom in order)
        order.insert(place, (stage, stuck, reached))
    return [stage for stage, _, _ in order]
