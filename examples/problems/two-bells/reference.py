import math


def solution(minutes: int, first: int, second: int) -> int:
    return minutes // first + minutes // second - minutes // math.lcm(first, second)
