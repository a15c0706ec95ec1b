"""Goes down level by level, and hangs each node under the parent whose range holds it."""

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
    # Each parent comes with the x at which its subtree ends.
    parents = [(root, 100_001)]
    for y in heights:
        below = []
        i = 0
        for node in levels[y]:
            x = nodeinfo[node][0]
            while x > parents[i][1]:
                i += 1
            parent, end = parents[i]
            children[parent].append(node)
            below.append((node, nodeinfo[parent][0] if x < nodeinfo[parent][0] else end))
        parents = below
    return [walk(root, [pair[::-1] for pair in children]), walk(root, children)[::-1]]
