"""Makes words over few letters, and queries that mostly come from those words."""

from __future__ import annotations

from random import Random


def generate(rng: Random, size: int) -> list[object]:
    if size <= 30:
        count = rng.randint(2, 2 + size // 2)
        letters = rng.choice(["az", "abz", "abcdefghijklmnopqrstuvwxyz"])
        lengths = [rng.randint(1, 2 + size // 5) for _ in range(2)]
    else:
        count = round(10 ** (size / 20)) - 4
        rng = Random(rng.randint(0, 10**9))
        letters, lengths = "abcdexyz", [6] * 7 + [7]
    drawn = ["".join(rng.choices(letters, k=rng.choice(lengths))) for _ in range(count)]
    words = list(dict.fromkeys(drawn))
    if len(words) == 1:
        words.append(words[0] + "a")
    queries = []
    for _ in range(count):
        word = rng.choice(words) if rng.randint(0, 3) < 3 else "".join(rng.choices(letters, k=rng.choice(lengths)))
        # In a large input most queries keep many letters, so that remembering answers is not enough.
        least = 3 if size > 30 and rng.randint(0, 19) else 0
        queries.append(mask(rng, word, rng.randint(least, len(word) - 1)))
    if size >= 90:
        for _ in range(2):
            words.append("".join(rng.choices(letters, k=10_000)))
            queries += [mask(rng, words[-1], kept) for kept in (1, 9999)]
    return [words, queries]


def mask(rng: Random, word: str, kept: int) -> str:
    blanks = len(word) - kept
    return "?" * blanks + word[blanks:] if rng.randint(0, 1) else word[:kept] + "?" * blanks
