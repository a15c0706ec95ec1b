"""The size of `stress`'s counterexamples against Hypothesis's, with the same generators and the same bugs."""

import importlib
import json
import runpy
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import Any

from .catalogue import stress
from .timing import ROOT

PROBLEMS = ["42862", "42885", "43164", "1844", "86971"]


def values(argument: object) -> int:
    return sum(map(values, argument)) if isinstance(argument, list) else 1


def function(file: Path, name: str) -> Callable[..., Any]:
    found: Callable[..., Any] = runpy.run_path(str(file))[name]
    return found


def by_hypothesis(folder: Path, source: Path) -> list[object] | None:
    """Hypothesis supplies the `rng`, and shrinks its draws."""
    hypothesis = importlib.import_module("hypothesis")
    strategies = hypothesis.strategies
    generate = function(folder / "generate.py", "generate")
    right, wrong = function(folder / "reference.py", "solution"), function(source, "solution")
    inputs = strategies.builds(generate, strategies.randoms(use_true_random=False), strategies.integers(1, 30))
    settings = hypothesis.settings(max_examples=5000, database=None, deadline=None)
    try:
        smallest: list[object] = hypothesis.find(
            inputs, lambda it: right(*deepcopy(it)) != wrong(*deepcopy(it)), settings=settings, random=Random(0)
        )
    except hypothesis.errors.NoSuchExample:
        return None
    return smallest


def against_hypothesis(_: Path) -> None:
    """It needs the package `hypothesis`."""
    for problem in PROBLEMS:
        folder = ROOT / "problems" / problem
        for source in sorted(folder.glob("submissions/wrong_answer/*.py")):
            ours, theirs = list(stress(source)["arguments"].values()), by_hypothesis(folder, source)
            other = values(theirs) if theirs else "nothing found"
            print(f"{problem} {source.stem}: {values(ours)} values, Hypothesis {other}: {json.dumps(ours)}", flush=True)
