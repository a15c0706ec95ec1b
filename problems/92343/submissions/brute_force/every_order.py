"""Tries every order of visits."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    assert len(info) <= 11, "Too large for a brute force."
    children = [[child for parent, child in edges if parent == node] for node in range(len(info))]

    def visit(sheep: int, wolves: int, frontier: list[int]) -> int:
        best = sheep
        if wolves < sheep:
            for node in frontier:
                rest = [other for other in frontier if other != node] + children[node]
                best = max(best, visit(sheep + 1 - info[node], wolves + info[node], rest))
        return best

    return visit(1, 0, children[0])
