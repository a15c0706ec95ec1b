"""Returns the greatest distance, and not the number of nodes at that distance."""

from __future__ import annotations

from collections import deque


def solution(n: int, edge: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)
    depth = {1: 0}
    queue = deque([1])
    while queue:
        node = queue.popleft()
        for other in neighbours[node]:
            if other not in depth:
                depth[other] = depth[node] + 1
                queue.append(other)
    return max(depth.values())
