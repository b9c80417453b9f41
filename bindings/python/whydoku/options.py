"""What the functions take. Each option is the command's own, and its help describes it."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict


class Array(Protocol):
    """A NumPy array, or anything else that can give its numbers as a list."""

    def tolist(self) -> Any: ...


Cells: TypeAlias = Sequence[int | None] | Array
Puzzle: TypeAlias = str | bytes | PathLike[str] | Cells | Sequence[Cells | str]
"""Text in any format that the program reads, 81 numbers, or nine rows. A blank is 0 or None.

Bytes or a `Path` are a file, which may be a photo or a screenshot.
"""

Names: TypeAlias = str | Sequence[str]
"""A list, or text with commas."""

Range: TypeAlias = str | float | tuple[float | None, float | None]
"""`"8..12"`, `"..22"`, `(8, 12)`, `(None, 22)` or one value. Both ends are included."""


class Wording(TypedDict, total=False):
    lang: str
    notation: Literal["rc", "a1"]


class Input(TypedDict, total=False):
    input_format: str
    rules: Names


class Fields(TypedDict, total=False):
    fields: Names


class Solver(Wording, total=False):
    profile: Literal["human", "se"]
    only: Names
    without: Names
    timeout: float


class Solve(Input, Wording, total=False):
    count: int | bool
    list: int | bool
    candidates: bool
    timeout: float


class Grade(Input, Solver, total=False):
    canonical: bool


class Clues(Input, Solver, total=False):
    pass


class Drafts(TypedDict, total=False):
    unfinished: bool


class Explain(Input, Solver, Fields, Drafts, total=False):
    short: bool


class Steps(Input, Solver, Fields, Drafts, total=False):
    all: bool
    finishing: bool


class Player(Input, Solver, Fields, total=False):
    givens: Puzzle
    marks: Literal["complete", "notes"]


class Why(Player, total=False):
    in_order: bool


class Hint(Player, Drafts, total=False):
    exercise: Names
    moves: Names
    reveal: Literal["nudge", "where", "full"]
    known: Names


class Generate(Solver, Fields, total=False):
    level: Literal["easy", "medium", "hard", "expert", "extreme", "monster"]
    rating: Range
    minutes: Range
    effort: Range
    clues: Range
    symmetry: str
    size: int
    rules: Names
    pattern: str
    with_: Names
    exercise: Names
    rising: bool
    like: Sequence[Puzzle]
    seed: int


class Techniques(Wording, Fields, total=False):
    pass


class Svg(Input, Solver, total=False):
    step: int
    short: bool
    solution: bool
    marks: bool
    colors: bool
    palette: Names
    title: str
