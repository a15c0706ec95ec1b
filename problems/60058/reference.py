"""Cuts off the shortest balanced parts in turn, and builds the result from both ends."""

from __future__ import annotations

FLIP = str.maketrans("()", ")(")


def solution(p: str) -> str:
    front = back = ""
    start = depth = 0
    for end, bracket in enumerate(p):
        depth += 1 if bracket == "(" else -1
        if depth == 0:
            part, start = p[start : end + 1], end + 1
            if part[0] == "(":
                front += part
            else:
                front += "("
                back = ")" + part[1:-1].translate(FLIP) + back
    return front + back
