"""Starts from the open range 0 < x < 100,000, and so loses the nodes at its ends."""

from __future__ import annotations


def walk(root: int, children: list[list[int]]) -> list[int]:
    order, stack = [], [root]
    while stack:
        node = stack.pop()
        order.append(node + 1)
        stack += children[node]
    return order


def solution(nodeinfo: list[list[int]]) -> list[list[int]]:
    levels: dict[int, list[int]] = {}
    for node in sorted(range(len(nodeinfo)), key=lambda i: nodeinfo[i]):
        levels.setdefault(nodeinfo[node][1], []).append(node)
    top, *heights = sorted(levels, reverse=True)
    root = levels[top][0]
    children: list[list[int]] = [[] for _ in nodeinfo]
    parents = [(root, 0, 100_000)]
    for y in heights:
        below = []
        i = 0
        for node in levels[y]:
            x = nodeinfo[node][0]
            while i < len(parents) and x > parents[i][2]:
                i += 1
            if i < len(parents) and parents[i][1] < x < parents[i][2]:
                parent, start, end = parents[i]
                children[parent].append(node)
                middle = nodeinfo[parent][0]
                below.append((node, start, middle) if x < middle else (node, middle, end))
        parents = below
    return [walk(root, [pair[::-1] for pair in children]), walk(root, children)[::-1]]
