from itertools import accumulate


def solution(brackets: str) -> bool:
    depths = list(accumulate(1 if bracket == "(" else -1 for bracket in brackets))
    return min(depths) >= 0 and depths[-1] == 0
