"""A goal that can be made, which may then lose a word or have two swapped."""

from __future__ import annotations

from itertools import product
from random import Random

WORDS = ["".join(word) for length in (1, 2, 3) for word in product("abz", repeat=length)]


def generate(rng: Random, size: int) -> list[object]:
    most = min(10, 1 + size // 2)
    lengths = [rng.randint(1 if size <= 30 else size // 10, most) for _ in range(2)]
    prefix = rng.choice(["", "", "longest"])
    words = [prefix + word for word in rng.sample(WORDS, sum(lengths))]
    owners = [0] * lengths[0] + [1] * lengths[1]
    rng.shuffle(owners)
    decks = [[word for word, owner in zip(words, owners) if owner == deck] for deck in (0, 1)]
    goal = words[: rng.choice([len(words), rng.randint(2, len(words))])]
    change = rng.randint(0, 3)
    if change == 1 and len(goal) > 2:
        goal.pop(rng.randrange(len(goal)))
    elif change == 2:
        i, j = rng.sample(range(len(goal)), 2)
        goal[i], goal[j] = goal[j], goal[i]
    return [*decks, goal]
