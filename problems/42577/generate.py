"""Makes a book without prefixes, and often adds one."""

from __future__ import annotations

from random import Random
from string import digits


def generate(rng: Random, size: int) -> list[object]:
    if size > 30:
        bulk = Random(rng.randint(0, 10**9))
        # This many tell the methods apart, and a trie of them still fits in memory.
        heads = bulk.sample(range(100_000, 1_000_000), 70_000 * size**7 // 100**7)
        book = [f"{head}{bulk.randint(0, 10 ** bulk.randint(1, 6))}" for head in heads]
        if size % 2:
            # The pair comes late both in the given order and in sorted order.
            book.insert(len(book) - 3, max(book[-len(book) // 20 :]) + "00")
        return [book]
    letters, longest = rng.choice([("123", 3), ("01", 5), (digits, 4), (digits, 20)])
    book = []
    for _ in range(rng.randint(1, size + 1)):
        number = "".join(rng.choices(letters, k=rng.randint(1, longest)))
        if book and rng.randint(0, 3) == 3:
            number = (number[0] + rng.choice(book))[:20]
        if not any(number.startswith(other) or other.startswith(number) for other in book):
            book.append(number)
    if rng.randint(0, 1):
        number = rng.choice(book)
        longer = number + "".join(rng.choices(letters, k=rng.randint(1, 3)))
        book.append(longer if len(longer) <= 20 else number[:-1])
    rng.shuffle(book)
    return [list(dict.fromkeys(book))]
