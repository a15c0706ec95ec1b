"""Checks that the points form a tree in which each level has one y."""

from __future__ import annotations

from bisect import bisect


def solution(nodeinfo: list[list[int]]) -> bool:
    if not 1 <= len(nodeinfo) <= 10_000:
        return False
    if any(len(node) != 2 or not all(0 <= value <= 100_000 for value in node) for node in nodeinfo):
        return False
    if len({x for x, _ in nodeinfo}) != len(nodeinfo):
        return False
    level = {y: i for i, y in enumerate(sorted({y for _, y in nodeinfo}, reverse=True))}
    placed: list[int] = []
    depth: dict[int, int] = {}
    for x, y in sorted(nodeinfo, key=lambda node: -node[1]):
        i = bisect(placed, x)
        # In a search tree, the parent is the deeper of the two neighbours in x.
        depth[x] = max((depth[other] + 1 for other in placed[max(0, i - 1) : i + 1]), default=0)
        if depth[x] != level[y]:
            return False
        placed.insert(i, x)
    # It is open whether depth counts nodes or edges, so the stricter reading holds.
    return len(level) <= 1000
