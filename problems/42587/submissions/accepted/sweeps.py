"""Goes once around the circle for each priority, from where the last process ran."""

from __future__ import annotations


def solution(priorities: list[int], location: int) -> int:
    order = [0]
    for level in range(9, 0, -1):
        circle = [*range(order[-1], len(priorities)), *range(order[-1])]
        order += [i for i in circle if priorities[i] == level]
    return order.index(location, 1)
