"""Splits the nodes recursively at the highest one."""

from __future__ import annotations


def solution(nodeinfo: list[list[int]]) -> list[list[int]]:
    assert len(nodeinfo) <= 100, "Too large for a brute force."
    preorder: list[int] = []
    postorder: list[int] = []

    def visit(nodes: list[int]) -> None:
        if nodes:
            root = max(nodes, key=lambda i: nodeinfo[i][1])
            preorder.append(root + 1)
            visit([i for i in nodes if nodeinfo[i][0] < nodeinfo[root][0]])
            visit([i for i in nodes if nodeinfo[i][0] > nodeinfo[root][0]])
            postorder.append(root + 1)

    visit(list(range(len(nodeinfo))))
    return [preorder, postorder]
