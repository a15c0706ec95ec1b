"""Makes a balanced string, and often spoils it a little."""

from __future__ import annotations

from random import Random


def balanced(rng: Random, pairs: int) -> str:
    brackets, depth = [], 0
    while pairs or depth:
        opens = pairs > 0 and (depth == 0 or rng.randint(0, 1) == 1)
        brackets.append("(" if opens else ")")
        pairs, depth = pairs - opens, depth + (1 if opens else -1)
    return "".join(brackets)


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        pairs = 50_000 * size**6 // 100**6 - 2
        # Deep nesting is slow for solutions that delete pairs.
        nested = pairs * 9 // 10
        s = "(" * nested + balanced(bulk, pairs - nested) + ")" * nested
        return [s + ("()()", "(())", ")(()", "((()")[size % 4]]
    s = balanced(rng, rng.randint(1, size))
    flaw = rng.choice(["none", "insert", "none", "dip", "delete"])
    at = rng.randrange(len(s))
    if flaw == "insert":
        s = s[:at] + rng.choice("()") + s[at:]
    elif flaw == "delete":
        s = s[:at] + s[at + 1 :]
    elif flaw == "dip":
        s += ")(" + balanced(rng, rng.randint(0, size // 3))
    return [s]
