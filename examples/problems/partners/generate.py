import json
import random


def solution(seed: int, size: int) -> str:
    dice = random.Random(seed)
    unopened, depth = size * size, 0
    brackets = []
    while unopened or depth:
        if unopened and (not depth or dice.random() < 0.5):
            brackets.append("(")
            unopened, depth = unopened - 1, depth + 1
        else:
            brackets.append(")")
            depth -= 1
    return json.dumps(["".join(brackets)])
