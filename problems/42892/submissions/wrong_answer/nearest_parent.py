"""Hangs each node under the nearest node of the level above."""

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
    for above, y in zip([top, *heights], heights):
        xs = [nodeinfo[parent][0] for parent in levels[above]]
        i = 0
        for node in levels[y]:
            while i + 1 < len(xs) and xs[i] + xs[i + 1] < 2 * nodeinfo[node][0]:
                i += 1
            children[levels[above][i]].append(node)
    return [walk(root, [pair[::-1] for pair in children]), walk(root, children)[::-1]]
