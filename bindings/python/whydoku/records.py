"""The types of the records, which `check` makes from their JSON Schema."""

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict, Union


class ArgRecord5(TypedDict):
    number: int


class ArgRecord6(TypedDict):
    letter: str


class ArgRecord7(TypedDict):
    choice: str


class ArgRecord8(TypedDict):
    name: str


class ArgRecord9(TypedDict):
    text: str


AttemptVerdict: TypeAlias = Literal["right", "so-far", "false", "unfounded"]


Candidate: TypeAlias = str


Cell: TypeAlias = str


Digit: TypeAlias = int


Fact: TypeAlias = str


House: TypeAlias = str


Level: TypeAlias = str


class LimitRecord(TypedDict):
    barred: list[str]
    cells: list[Cell]


LinkKind: TypeAlias = Literal["strong", "weak", "implies"]


LinkRecord = TypedDict(
    "LinkRecord",
    {
        "from": list[Candidate],
        "kind": LinkKind,
        "to": list[Candidate],
    },
)


LiteralModel: TypeAlias = str


class MarkRecord(TypedDict):
    on: NotRequired[list[Candidate]]
    path: str
    style: str


class PlotRecord(TypedDict):
    finish: int
    first_advanced: NotRequired[int]
    key_steps: list[int]
    text: str


Position: TypeAlias = str


Premise: TypeAlias = str


Profile: TypeAlias = str


Rating: TypeAlias = float


Role: TypeAlias = Literal["primary", "secondary", "tertiary", "exception", "assumed", "conflict"]


class Rule1(TypedDict):
    regions: list[list[Cell]]
    rule: Literal["regions"]


class Rule2(TypedDict):
    rule: Literal["rising-diagonal"]


class Rule3(TypedDict):
    rule: Literal["falling-diagonal"]


class Rule4(TypedDict):
    rule: Literal["windoku"]


class Rule5(TypedDict):
    rule: Literal["disjoint"]


class Rule6(TypedDict):
    rule: Literal["anti-knight"]


class Rule7(TypedDict):
    rule: Literal["anti-king"]


class Rule8(TypedDict):
    cells: list[Cell]
    rule: Literal["extra-region"]


class Rule9(TypedDict):
    cells: list[Cell]
    rule: Literal["cage"]
    sum: NotRequired[int]


class Rule10(TypedDict):
    cell: Cell
    rule: Literal["odd"]


class Rule11(TypedDict):
    cell: Cell
    rule: Literal["even"]


class Rule12(TypedDict):
    cell: Cell
    digits: list[Digit]
    rule: Literal["one-of"]


class Rule13(TypedDict):
    cell: Cell
    rule: Literal["minimum"]


class Rule14(TypedDict):
    cell: Cell
    rule: Literal["maximum"]


class Rule15(TypedDict):
    cells: list[Cell]
    rule: Literal["greater-than"]


class Rule16(TypedDict):
    cells: list[Cell]
    difference: int
    rule: Literal["white-dot"]


class Rule17(TypedDict):
    cells: list[Cell]
    ratio: int
    rule: Literal["black-dot"]


class Rule18(TypedDict):
    cells: list[Cell]
    rule: Literal["xv"]
    sum: int


class Rule19(TypedDict):
    rule: Literal["non-consecutive"]


class Rule20(TypedDict):
    rule: Literal["all-black-dots"]


class Rule21(TypedDict):
    rule: Literal["all-xv"]


class Rule22(TypedDict):
    cells: list[Cell]
    rule: Literal["thermometer"]


class Rule23(TypedDict):
    cells: list[Cell]
    difference: int
    rule: Literal["whisper"]


class Rule24(TypedDict):
    cells: list[Cell]
    rule: Literal["palindrome"]


class Rule25(TypedDict):
    cells: list[Cell]
    copy: list[Cell]
    rule: Literal["clone"]


class Rule26(TypedDict):
    bulb: list[Cell]
    rule: Literal["arrow"]
    shaft: list[Cell]


class Rule27(TypedDict):
    cells: list[Cell]
    rule: Literal["little-killer"]
    sum: int


class Rule28(TypedDict):
    cells: list[Cell]
    rule: Literal["sandwich"]
    sum: int


class Rule29(TypedDict):
    cells: list[Cell]
    digits: list[Digit]
    rule: Literal["quadruple"]


class Rule30(TypedDict):
    cells: list[Cell]
    rule: Literal["renban"]


class Rule31(TypedDict):
    cells: list[Cell]
    rule: Literal["between-line"]


class Rule32(TypedDict):
    cells: list[Cell]
    rule: Literal["region-sum-line"]


Rule: TypeAlias = (
    Rule1
    | Rule2
    | Rule3
    | Rule4
    | Rule5
    | Rule6
    | Rule7
    | Rule8
    | Rule9
    | Rule10
    | Rule11
    | Rule12
    | Rule13
    | Rule14
    | Rule15
    | Rule16
    | Rule17
    | Rule18
    | Rule19
    | Rule20
    | Rule21
    | Rule22
    | Rule23
    | Rule24
    | Rule25
    | Rule26
    | Rule27
    | Rule28
    | Rule29
    | Rule30
    | Rule31
    | Rule32
)


class SchematicCellRecord(TypedDict):
    absent: NotRequired[str]
    cell: Cell
    eliminated: NotRequired[str]
    role: NotRequired[Role]
    text: NotRequired[str]


class SchematicKeyRecord(TypedDict):
    label: str
    link: NotRequired[LinkKind]
    role: NotRequired[Role]
    sign: NotRequired[str]


SchematicLinkRecord = TypedDict(
    "SchematicLinkRecord",
    {
        "from": Cell,
        "kind": LinkKind,
        "to": Cell,
    },
)


class SchematicRecord(TypedDict):
    cells: list[SchematicCellRecord]
    houses: dict[str, list[House]]
    key: list[SchematicKeyRecord]
    links: list[SchematicLinkRecord]
    rows: int
    svg: NotRequired[str]


SizedGrid: TypeAlias = str


class SpanRecord(TypedDict):
    candidates: NotRequired[list[Candidate]]
    cells: NotRequired[list[Cell]]
    digits: NotRequired[list[Digit]]
    houses: NotRequired[list[House]]
    text: str


StartsFrom: TypeAlias = Literal["givens", "stated"]


Status: TypeAlias = Literal[
    "solved", "ok", "multiple", "no-solution", "invalid", "stuck", "timeout"
]


StepsKind: TypeAlias = Literal["path", "alternatives"]


class SumRecord(TypedDict):
    cells: list[Cell]
    total: int
    weights: list[int]


Summand: TypeAlias = str


Truth: TypeAlias = str


class WhereaboutsRecord(TypedDict):
    cell: NotRequired[Cell]
    digits: list[Digit]
    house: House


class Convert(TypedDict):
    doubtful: NotRequired[list[Cell]]
    id: NotRequired[str]
    index: int
    label: NotRequired[str]
    message: NotRequired[str]
    position: NotRequired[str]
    puzzle: NotRequired[SizedGrid]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    status: Status
    unfinished: NotRequired[bool]
    version: int


class Grade(TypedDict):
    diamond: NotRequired[Rating]
    doubtful: NotRequired[list[Cell]]
    effort: NotRequired[float]
    graded: NotRequired[Position]
    hardest: NotRequired[str | None]
    id: NotRequired[str]
    index: int
    label: NotRequired[str]
    level: NotRequired[Level]
    message: NotRequired[str]
    minutes: NotRequired[float]
    pearl: NotRequired[Rating]
    profile: NotRequired[Profile]
    puzzle: NotRequired[SizedGrid]
    rating: NotRequired[Rating]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    status: Status
    step_count: NotRequired[int]
    techniques: NotRequired[dict[str, int]]
    unfinished: NotRequired[bool]
    version: int


class Solve(TypedDict):
    count: NotRequired[int]
    count_is_exact: NotRequired[bool]
    doubtful: NotRequired[list[Cell]]
    id: NotRequired[str]
    index: int
    label: NotRequired[str]
    message: NotRequired[str]
    puzzle: NotRequired[SizedGrid]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    solution: NotRequired[SizedGrid]
    solutions: NotRequired[list[SizedGrid]]
    status: Status
    true_candidates: NotRequired[str]
    undecided: NotRequired[list[Candidate]]
    unfinished: NotRequired[bool]
    version: int


class Transform(TypedDict):
    doubtful: NotRequired[list[Cell]]
    id: NotRequired[str]
    index: int
    label: NotRequired[str]
    message: NotRequired[str]
    position: NotRequired[Position]
    puzzle: NotRequired[SizedGrid]
    rules: NotRequired[list[Rule]]
    seed: NotRequired[int]
    size: NotRequired[int]
    status: Status
    unfinished: NotRequired[bool]
    version: int


class Verify(TypedDict):
    doubtful: NotRequired[list[Cell]]
    id: NotRequired[str]
    index: int
    label: NotRequired[str]
    message: NotRequired[str]
    puzzle: NotRequired[SizedGrid]
    refused_step: NotRequired[int]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    start: NotRequired[StartsFrom]
    status: Status
    step_count: NotRequired[int]
    unfinished: NotRequired[bool]
    version: int


class ArgRecord1(TypedDict):
    cell: Cell


class ArgRecord2(TypedDict):
    digit: Digit


class ArgRecord3(TypedDict):
    candidate: Candidate


class ArgRecord4(TypedDict):
    house: House


class AttemptRecord(TypedDict):
    fault: NotRequired[Fact]
    left: NotRequired[int]
    text: str
    verdict: AttemptVerdict


class ClueRecord(TypedDict):
    at_least: NotRequired[bool]
    cells: NotRequired[list[Cell]]
    given: NotRequired[Fact]
    hardest: NotRequired[str | None]
    level: NotRequired[Level]
    needed: NotRequired[bool]
    rating: NotRequired[Rating]
    rule: NotRequired[int]


class HighlightsRecord(TypedDict):
    candidates: NotRequired[dict[str, list[Candidate]]]
    cells: NotRequired[dict[str, list[Cell]]]
    houses: NotRequired[dict[str, list[House]]]
    links: NotRequired[list[LinkRecord]]


class IntroductionRecord(TypedDict):
    essential: bool
    name: str
    schematic: NotRequired[SchematicRecord]
    text: str


class KeyRecord(TypedDict):
    name: list[SpanRecord]
    sample: list[MarkRecord]


class LayoutRecord(TypedDict):
    houses: dict[str, list[Cell]]
    kind: str
    limits: NotRequired[list[LimitRecord]]
    margin: float
    mark_rows: list[float]
    peers: list[list[int]]
    sums: NotRequired[list[SumRecord]]
    text: str
    underlay: str
    words: list[str]


Lemma1 = TypedDict(
    "Lemma1",
    {
        "assume": NotRequired[list[LiteralModel]],
        "from": list[Premise],
        "rule": Literal["propagate"],
        "show": NotRequired[list[LiteralModel]],
    },
)


Lemma2 = TypedDict(
    "Lemma2",
    {
        "assume": NotRequired[list[LiteralModel]],
        "from": list[Premise],
        "rule": Literal["cases"],
        "show": NotRequired[list[LiteralModel]],
    },
)


Lemma3 = TypedDict(
    "Lemma3",
    {
        "assume": NotRequired[list[LiteralModel]],
        "from": list[Premise],
        "links": list[Truth],
        "rule": Literal["count"],
        "show": NotRequired[list[LiteralModel]],
    },
)


class Lemma4(TypedDict):
    add: list[Summand]
    rule: Literal["sum"]
    subtract: NotRequired[list[Summand]]


class Lemma5(TypedDict):
    pattern: list[LiteralModel]
    rule: Literal["deadly"]


Lemma: TypeAlias = Lemma1 | Lemma2 | Lemma3 | Lemma4 | Lemma5


Proof: TypeAlias = list[Lemma]


class Clues(TypedDict):
    at_least: NotRequired[bool]
    clues: NotRequired[list[ClueRecord]]
    doubtful: NotRequired[list[Cell]]
    hardest: NotRequired[str | None]
    id: NotRequired[str]
    index: int
    label: NotRequired[str]
    level: NotRequired[Level]
    message: NotRequired[str]
    puzzle: NotRequired[SizedGrid]
    rating: NotRequired[Rating]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    status: Status
    unfinished: NotRequired[bool]
    version: int


class Read(TypedDict):
    candidates: NotRequired[str]
    doubtful: NotRequired[list[Cell]]
    faults: NotRequired[list[Cell]]
    id: NotRequired[str]
    index: int
    kind: NotRequired[StepsKind]
    label: NotRequired[str]
    layout: NotRequired[LayoutRecord]
    message: NotRequired[str]
    notes: NotRequired[str]
    placed: NotRequired[SizedGrid]
    puzzle: NotRequired[SizedGrid]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    solution: NotRequired[SizedGrid]
    status: Status
    unfinished: NotRequired[bool]
    version: int


class DrawingRecord(TypedDict):
    key: list[KeyRecord]
    lines: NotRequired[list[list[MarkRecord]]]
    marks: list[MarkRecord]


AnyRecord: TypeAlias = Union[
    Solve,
    Grade,
    "Explain",
    "Steps",
    Clues,
    "Generate",
    Transform,
    "Hint",
    "Why",
    Verify,
    Convert,
    Read,
    "Techniques",
]


class ArgRecord10(TypedDict):
    message: MessageRecord


class ArgRecord11(TypedDict):
    list: list[ArgRecord]


ArgRecord: TypeAlias = (
    ArgRecord1
    | ArgRecord2
    | ArgRecord3
    | ArgRecord4
    | ArgRecord5
    | ArgRecord6
    | ArgRecord7
    | ArgRecord8
    | ArgRecord9
    | ArgRecord10
    | ArgRecord11
)


class BranchRecord(TypedDict):
    branches: NotRequired[list[BranchRecord]]
    highlights: HighlightsRecord
    message: NotRequired[list[MessageRecord]]
    spans: NotRequired[list[SpanRecord]]
    text: str


class HintStep(TypedDict):
    board: NotRequired[str]
    branches: NotRequired[list[BranchRecord]]
    cases: NotRequired[list[str]]
    drawing: NotRequired[DrawingRecord]
    eliminations: NotRequired[list[Fact]]
    eureka: NotRequired[str]
    highlights: NotRequired[HighlightsRecord]
    legend: NotRequired[dict[str, str]]
    message: NotRequired[list[MessageRecord]]
    name: NotRequired[str]
    narrow: NotRequired[bool]
    place: NotRequired[WhereaboutsRecord]
    placements: NotRequired[list[Fact]]
    proof: NotRequired[Proof]
    rating: NotRequired[Rating]
    spans: NotRequired[list[SpanRecord]]
    subtype: NotRequired[str]
    technique: NotRequired[str]
    text: NotRequired[str]
    where: NotRequired[str]


class MessageRecord(TypedDict):
    args: dict[str, ArgRecord]
    id: str


class StepRecord(TypedDict):
    board: NotRequired[str]
    branches: NotRequired[list[BranchRecord]]
    cases: NotRequired[list[str]]
    drawing: NotRequired[DrawingRecord]
    eliminations: NotRequired[list[Fact]]
    eureka: NotRequired[str]
    highlights: NotRequired[HighlightsRecord]
    legend: NotRequired[dict[str, str]]
    message: NotRequired[list[MessageRecord]]
    name: NotRequired[str]
    narrow: NotRequired[bool]
    placements: NotRequired[list[Fact]]
    proof: NotRequired[Proof]
    rating: NotRequired[Rating]
    spans: NotRequired[list[SpanRecord]]
    subtype: NotRequired[str]
    technique: NotRequired[str]
    text: NotRequired[str]


class Explain(TypedDict):
    candidates: NotRequired[str]
    diamond: NotRequired[Rating]
    doubtful: NotRequired[list[Cell]]
    effort: NotRequired[float]
    graded: NotRequired[Position]
    hardest: NotRequired[str | None]
    id: NotRequired[str]
    index: int
    kind: NotRequired[StepsKind]
    label: NotRequired[str]
    level: NotRequired[Level]
    message: NotRequired[str]
    minutes: NotRequired[float]
    pearl: NotRequired[Rating]
    placed: NotRequired[SizedGrid]
    plot: NotRequired[PlotRecord]
    profile: NotRequired[Profile]
    puzzle: NotRequired[SizedGrid]
    rating: NotRequired[Rating]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    solution: NotRequired[SizedGrid]
    status: Status
    step_count: NotRequired[int]
    steps: NotRequired[list[StepRecord]]
    techniques: NotRequired[dict[str, int]]
    unfinished: NotRequired[bool]
    version: int


class Generate(TypedDict):
    candidates: NotRequired[str]
    clues: NotRequired[int]
    diamond: NotRequired[Rating]
    doubtful: NotRequired[list[Cell]]
    effort: NotRequired[float]
    graded: NotRequired[Position]
    hardest: NotRequired[str | None]
    id: NotRequired[str]
    index: int
    kind: NotRequired[StepsKind]
    label: NotRequired[str]
    level: NotRequired[Level]
    message: NotRequired[str]
    minutes: NotRequired[float]
    pearl: NotRequired[Rating]
    placed: NotRequired[SizedGrid]
    position: NotRequired[Position]
    profile: NotRequired[Profile]
    puzzle: NotRequired[SizedGrid]
    rating: NotRequired[Rating]
    rules: NotRequired[list[Rule]]
    seed: NotRequired[int]
    size: NotRequired[int]
    solution: NotRequired[SizedGrid]
    status: Status
    step_count: NotRequired[int]
    steps: NotRequired[list[StepRecord]]
    techniques: NotRequired[dict[str, int]]
    unfinished: NotRequired[bool]
    version: int


class Hint(TypedDict):
    advice: NotRequired[list[str]]
    attempt: NotRequired[AttemptRecord]
    candidates: NotRequired[str]
    doubtful: NotRequired[list[Cell]]
    heading: NotRequired[str]
    id: NotRequired[str]
    index: int
    key: NotRequired[HintStep]
    kind: NotRequired[StepsKind]
    label: NotRequired[str]
    looks_like_notes: NotRequired[bool]
    message: NotRequired[str]
    missing_marks: NotRequired[list[Cell]]
    mistakes: NotRequired[list[Fact]]
    new_techniques: NotRequired[list[str]]
    placed: NotRequired[SizedGrid]
    puzzle: NotRequired[SizedGrid]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    stale_marks: NotRequired[list[Candidate]]
    status: Status
    steps: NotRequired[list[HintStep]]
    suspects: NotRequired[list[Cell]]
    unfinished: NotRequired[bool]
    version: int


class Steps(TypedDict):
    candidates: NotRequired[str]
    doubtful: NotRequired[list[Cell]]
    id: NotRequired[str]
    index: int
    kind: NotRequired[StepsKind]
    label: NotRequired[str]
    message: NotRequired[str]
    placed: NotRequired[SizedGrid]
    puzzle: NotRequired[SizedGrid]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    status: Status
    steps: NotRequired[list[StepRecord]]
    unfinished: NotRequired[bool]
    version: int


class Techniques(TypedDict):
    example: str
    family: str
    id: str
    introduction: NotRequired[IntroductionRecord]
    name: str
    needs_uniqueness: bool
    note: NotRequired[str]
    profiles: list[Profile]
    rating: Rating
    rule: str
    schematic: NotRequired[SchematicRecord]
    special_cases: NotRequired[list[str]]
    step: NotRequired[StepRecord]
    subtype_of: NotRequired[str]
    summary: NotRequired[str]


class Why(TypedDict):
    advice: NotRequired[list[str]]
    candidates: NotRequired[str]
    claim: NotRequired[str]
    conclusion: NotRequired[str]
    digit: NotRequired[Digit]
    doubtful: NotRequired[list[Cell]]
    heading: NotRequired[str]
    holds: NotRequired[bool]
    id: NotRequired[str]
    index: int
    kind: NotRequired[StepsKind]
    label: NotRequired[str]
    looks_like_notes: NotRequired[bool]
    message: NotRequired[str]
    missing_marks: NotRequired[list[Cell]]
    mistakes: NotRequired[list[Fact]]
    move: NotRequired[int]
    placed: NotRequired[SizedGrid]
    puzzle: NotRequired[SizedGrid]
    rating: NotRequired[Rating]
    rules: NotRequired[list[Rule]]
    size: NotRequired[int]
    stale_marks: NotRequired[list[Candidate]]
    status: Status
    steps: NotRequired[list[StepRecord]]
    suspects: NotRequired[list[Cell]]
    unfinished: NotRequired[bool]
    version: int
