"""Marks a node only on leaving the queue, so a longer path can overwrite its distance."""

from __future__ import annotations

from collections import deque


def solution(n: int, edge: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)
    depth = {1: 0}
    queue = deque([1])
    seen = set()
    while queue:
        node = queue.popleft()
        if node in seen:
            continue
        seen.add(node)
        for other in neighbours[node]:
            if other not in seen:
                depth[other] = depth[node] + 1
                queue.append(other)
    depths = list(depth.values())
    return depths.count(max(depths))
