"""A sudoku solver that reasons as a person does, says why, and proves every step.

Each function takes the options of the command that it is named after, and gives that command's
JSON record as plain dicts and lists.

Input that is not a puzzle raises `InputError`, and a wrong option `OptionError`. A puzzle with no
solution or several is no error: see the record's `status`.
"""

import base64
import json
import os
import secrets
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Unpack, cast, overload

from . import _batch, _engine, options, records
from ._engine import InputError, OptionError
from .options import Puzzle

__all__ = [
    "InputError",
    "OptionError",
    "clues",
    "explain",
    "explain_many",
    "generate",
    "grade",
    "grade_many",
    "hint",
    "options",
    "records",
    "solve",
    "steps",
    "svg",
    "techniques",
    "verify",
    "why",
]


def solve(puzzle: Puzzle, **named: Unpack[options.Solve]) -> records.Solve:
    """Finds the solution by search."""
    return cast(records.Solve, _run("solve", puzzle, named))


def grade(puzzle: Puzzle, **named: Unpack[options.Grade]) -> records.Grade:
    """Rates a puzzle, and estimates a player's time."""
    return cast(records.Grade, _run("grade", puzzle, named))


def explain(puzzle: Puzzle, **named: Unpack[options.Explain]) -> records.Explain:
    """Gives every deduction from the puzzle to its solution."""
    return cast(records.Explain, _run("explain", puzzle, named))


def hint(position: Puzzle, **named: Unpack[options.Hint]) -> records.Hint:
    """Names a player's mistakes, or else the steps to her next digit."""
    return cast(records.Hint, _run("hint", position, named))


def why(claim: str, position: Puzzle, **named: Unpack[options.Why]) -> records.Why:
    """Settles a claim: `r3c4=7`, `r3c4-7`, or `r3c4` for that cell's digit."""
    return cast(records.Why, _run("why", position, {**named, "claim": claim}))


def steps(position: Puzzle, **named: Unpack[options.Steps]) -> records.Steps:
    """Lists the steps on offer in a position, easiest first."""
    return cast(records.Steps, _run("steps", position, named))


def clues(puzzle: Puzzle, **named: Unpack[options.Clues]) -> records.Clues:
    """Tells which clues a puzzle needs, or which single clues would finish a draft."""
    return cast(records.Clues, _run("clues", puzzle, named))


def verify(record: Mapping[str, object] | str, *, from_givens: bool = False) -> records.Verify:
    """Checks a record of `explain`, `steps`, `hint` or `why`, as a dict or as its JSON."""
    return cast(records.Verify, _run("verify", record, {"from_givens": from_givens}))


def techniques(
    name: str | None = None, **named: Unpack[options.Techniques]
) -> list[records.Techniques]:
    """Lists the catalogue; or, given an id, name or family, those entries with a worked example."""
    return cast(list[records.Techniques], _run("techniques", name, named))


def svg(position: Puzzle, **named: Unpack[options.Svg]) -> str:
    """Draws a position, or one step of its explanation, as the text of an SVG file."""
    return cast(str, _run("svg", position, named))


@overload
def generate(*, count: None = None, **named: Unpack[options.Generate]) -> records.Generate: ...
@overload
def generate(*, count: int, **named: Unpack[options.Generate]) -> list[records.Generate]: ...
def generate(
    *, count: int | None = None, **named: Unpack[options.Generate]
) -> records.Generate | list[records.Generate]:
    """Makes a puzzle; or, given a `count`, a list of them, no two of which are equivalent."""
    # Any reader of JSON can hold a seed of 53 bits.
    lines = _engine.generate(_json({**named, "count": count}), secrets.randbits(53))
    made: list[records.Generate] = [_engine.parse(line) for line in lines]
    return made[0] if count is None else made


def grade_many(
    puzzles: Iterable[Puzzle], *, jobs: int | None = None, **named: Unpack[options.Grade]
) -> Iterator[records.Grade]:
    """Grades puzzles as they come, in order, on `jobs` threads or all cores.

    An unreadable one gets the status `invalid`, and the rest go on.
    """
    return _run_many("grade", puzzles, jobs, named)


def explain_many(
    puzzles: Iterable[Puzzle], *, jobs: int | None = None, **named: Unpack[options.Explain]
) -> Iterator[records.Explain]:
    """Explains puzzles as they come, in order, on `jobs` threads or all cores.

    An unreadable one gets the status `invalid`, and the rest go on.
    """
    return _run_many("explain", puzzles, jobs, named)


def _run(name: str, value: object, named: Mapping[str, object]) -> object:
    return _engine.parse(_engine.run(name, _json(value), _json(named)))


def _run_many(
    name: str, puzzles: Iterable[Puzzle], jobs: int | None, named: Mapping[str, object]
) -> Iterator[Any]:
    if isinstance(puzzles, str | bytes):
        raise InputError(f"{name}_many takes a list of puzzles, and {name} takes one")
    return _batch.stream(_engine.Batch(name, _json(named)), map(_json, puzzles), jobs)


def _plain(value: Any) -> object:
    """An array or number of NumPy's, or a set, as Python's own. Anything else goes as its text.

    A file goes as its bytes, and those in base 64.
    """
    if isinstance(value, os.PathLike):
        value = Path(value).read_bytes()
    if isinstance(value, bytes | bytearray):
        return {"$bytes": base64.b64encode(value).decode()}
    if hasattr(value, "tolist"):
        return value.tolist()
    return sorted(value) if isinstance(value, set | frozenset) else str(value)


_json = json.JSONEncoder(default=_plain).encode
