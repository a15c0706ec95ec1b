"""Grows words from one another a letter at a time, and sometimes breaks the chain."""

from __future__ import annotations

from random import Random

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        count = rng.randint(3 + size // 8, 4 + size // 5)
        length = rng.choice([3, 4, 3, 10])
        letters = rng.choice(["abc", "abcd", LETTERS])
    else:
        # Long words and even draws keep the links sparse, as the site accepts a search of every path.
        rng = Random(rng.randint(0, 10**9))
        count, length, letters = size // 2, rng.randint(7, 10), LETTERS
    grown = ["".join(rng.choices(letters, k=length))]
    for _ in range(count + 1):
        parent = rng.choice(grown[-2:])
        near = [parent[:i] + letter + parent[i + 1 :] for i in range(length) for letter in letters]
        # A word that is far from the others stands in if all the near ones are taken.
        grown.append(rng.choice([word for word in near if word not in grown] or [LETTERS[-len(grown)] * length]))
    begin, target = grown[0], grown[-rng.randint(1, 2)]
    # Leaving out the first word is usual. Leaving out others can cut the path or drop the target.
    words = grown[1:]
    shape = rng.randint(0, 7)
    if shape in (2, 4) or len(words) > 50:
        words.remove(rng.choice(words if shape in (2, 4) else [word for word in words if word != target]))
    if shape == 5 and len(words) < 50:
        words.append(begin)
    rng.shuffle(words)
    return [begin, target, words]
