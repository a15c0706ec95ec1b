"""Takes distances from a depth-first search, whose paths are not the shortest."""

from __future__ import annotations


def solution(n: int, edge: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)
    depth = {}
    stack = [(1, 0)]
    while stack:
        node, steps = stack.pop()
        if node not in depth:
            depth[node] = steps
            stack += [(other, steps + 1) for other in reversed(neighbours[node])]
    depths = list(depth.values())
    return depths.count(max(depths))
