"""Reverses the order of the brackets in u, instead of turning each one round."""

from __future__ import annotations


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
                back = ")" + part[1:-1][::-1] + back
    return front + back
