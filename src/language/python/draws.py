"""Gives a generator its `rng`, whose draws the judge can record, change and replay.

Every method comes down to `Draws._integer`, which uses only the Mersenne Twister's own output. A seed
therefore gives the same input on every version of Python.
"""

import sys
from _random import Random
from bisect import bisect
from itertools import accumulate
from json import dumps, loads

# Importing `typing` for these names would slow every start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, MutableSequence, Sequence
    from typing import TypeVar

    Item = TypeVar("Item")

DRAW, RECORD, REPLAY = range(3)
UNIFORM, LOWEST, HIGHEST, ENDS, WINDOW, REPEATS = range(6)
HABITS = (UNIFORM, UNIFORM, UNIFORM, LOWEST, HIGHEST, ENDS, WINDOW, WINDOW, REPEATS)
LARGEST_SIZE = 100
FRACTIONS = 1 << 32
# A replay that has run out draws the simplest values, but a loop that waits for a new one must end.
MOST_MADE_UP_DRAWS = 1000


class OutOfDraws(BaseException):
    """A generator's own `except Exception` must not catch this."""


class Habit:
    """How one place in the generator leans, for the whole of one input."""

    def __init__(self, kind: int) -> None:
        self.kind = kind
        self.values: list[int] = []


class Draws:
    def __init__(self, seed: int, size: int) -> None:
        twister = Random(seed)
        self._fraction, self._bits = twister.random, twister.getrandbits
        self._habits: dict[tuple[int, int], Habit] = {}
        # Half of the inputs lean. The habits wear off, so that a loop that waits for a new value ends.
        self._leanings_left = 20 + size**3 // 4 if self._fraction() < 0.5 else 0
        # The first draw at each place is usually a length, and the largest inputs need the longest.
        self._starts_high = size == LARGEST_SIZE and self._fraction() < 0.75
        self._replayed: list[int] | None = None
        self._recorded: list[int] | None = None
        self._made_up = 0

    def _integer(self, low: int, high: int) -> int:
        """Only a public method calls this, and directly, since its caller's line tells the place."""
        if low > high:
            raise ValueError(f"the range from {low} to {high} is empty")
        if self._replayed is not None:
            value = self._replay(self._replayed, low, high)
        elif self._leanings_left or self._starts_high:
            value = self._lean((sys._getframe(2).f_lineno, low), low, high)
        else:
            value = self._uniform(low, high)
        if self._recorded is not None:
            self._recorded.append(distance_from_simplest(value, low, high))
        return value

    def _uniform(self, low: int, high: int) -> int:
        count = high - low + 1
        if count <= FRACTIONS:
            return low + int(self._fraction() * count)
        return low + self._bits(count.bit_length() + 32) % count

    def _lean(self, place: "tuple[int, int]", low: int, high: int) -> int:
        habit = self._habits.get(place)
        if habit is None:
            habit = self._habits[place] = Habit(HABITS[self._uniform(0, len(HABITS) - 1)])
            if self._starts_high and len(self._habits) <= 16:
                return high
        if not self._leanings_left or habit.kind == UNIFORM:
            return self._uniform(low, high)
        self._leanings_left -= 1
        kind, values = habit.kind, habit.values
        if kind == WINDOW:
            if not values:
                values.append((low, high - 3, -1, self._uniform(low, high))[self._uniform(0, 3)])
            start = max(low, min(values[0], high - 3))
            return self._uniform(start, min(start + 3, high))
        if kind == REPEATS:
            if not values or self._fraction() * len(values) ** 2 < 0.3:
                values.append(self._uniform(low, high))
            return max(low, min(values[self._uniform(0, len(values) - 1)], high))
        is_low = kind == LOWEST or (kind == ENDS and self._fraction() < 0.5)
        return low if is_low else high

    def _replay(self, left: "list[int]", low: int, high: int) -> int:
        if not left:
            self._made_up += 1
            if self._made_up > MOST_MADE_UP_DRAWS:
                raise OutOfDraws
        return max(low, min(at_distance(left.pop() if left else 0, low, high), high))

    def randint(self, a: int, b: int) -> int:
        return self._integer(a, b)

    def randrange(self, start: int, stop: "int | None" = None, step: int = 1) -> int:
        values = range(start) if stop is None else range(start, stop, step)
        if values.step == 1 or not values:
            return self._integer(values.start, values.stop - 1 if values else values.start - 1)
        return values[self._integer(0, len(values) - 1)]

    def random(self) -> float:
        return self._integer(0, FRACTIONS - 1) / FRACTIONS

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * (self._integer(0, FRACTIONS - 1) / FRACTIONS)

    def choice(self, seq: "Sequence[Item]") -> "Item":
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._integer(0, len(seq) - 1)]

    def choices(
        self,
        population: "Sequence[Item]",
        weights: "Iterable[float] | None" = None,
        *,
        cum_weights: "Sequence[float] | None" = None,
        k: int = 1,
    ) -> "list[Item]":
        totals = cum_weights if weights is None else list(accumulate(weights))
        if totals is not None and (len(totals) != len(population) or totals[-1] <= 0):
            raise ValueError("The weights must match the population, and add up to more than zero")
        chosen = []
        for _ in range(k):
            if totals is None:
                index = self._integer(0, len(population) - 1)
            else:
                index = bisect(totals, totals[-1] * self._integer(0, FRACTIONS - 1) / FRACTIONS)
            chosen.append(population[index])
        return chosen

    def sample(self, population: "Sequence[Item]", k: int) -> "list[Item]":
        count = len(population)
        if not 0 <= k <= count:
            raise ValueError("Sample larger than population or is negative")
        # A shuffle that stops after k items, of which only the swaps are kept, also suits a huge range.
        swapped: dict[int, int] = {}
        chosen = []
        for first in range(k):
            other = first + self._integer(0, count - 1 - first)
            chosen.append(population[swapped.get(other, other)])
            swapped[other] = swapped.get(first, first)
        return chosen

    def shuffle(self, x: "MutableSequence[Item]") -> None:
        for first in range(len(x) - 1):
            other = first + self._integer(0, len(x) - 1 - first)
            x[first], x[other] = x[other], x[first]


def distance_from_simplest(value: int, low: int, high: int) -> int:
    """The simplest value is the nearest to zero. Around zero, the order is 0, 1, -1, 2, -2."""
    if low >= 0:
        return value - low
    if high <= 0:
        return high - value
    return 2 * value - 1 if value > 0 else -2 * value


def at_distance(distance: int, low: int, high: int) -> int:
    if low >= 0:
        return low + distance
    if high <= 0:
        return high - distance
    return (distance + 1) // 2 if distance % 2 else -distance // 2


def as_solution(generate: "Callable[[Draws, int], object] | None") -> "Callable[[int, int, int, str], str]":
    """The function that this returns answers with JSON: the arguments, and the draws unless the mode is DRAW."""
    if generate is None:
        raise NameError("a generator defines `generate(rng, size)`")

    def solution(mode: int, seed: int, size: int, draws: str) -> str:
        rng = Draws(seed, size)
        if mode != DRAW:
            rng._recorded = []
        # A generator that also uses the module must still be repeatable.
        if module := sys.modules.get("random"):
            module.seed(seed)
        if mode != REPLAY:
            return dumps([generate(rng, size), rng._recorded])
        rng._replayed = loads(draws)[::-1]
        try:
            return dumps([generate(rng, size), rng._recorded])
        except (Exception, OutOfDraws):
            # Changed draws may lead where no seed does, which is no fault of the generator.
            return "null"

    return solution
