"""What the verbs return. The attributes are the JSON keys that docs/command.md describes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

from ._parts import Candidate, Cell, Correction, Fault, Mistake, Placement, Question, Stage, Step, Use
from ._pictures import Drawn, Recipe
from ._record import Record

Grade = Literal["easy", "medium", "hard", "expert", "extreme"]


class Result(Record, Drawn):
    """What every answer has. The keys from `entries` on are for pictures.

    It is true if its status is "ok", and what was asked for holds: see each kind of result.
    """

    _parts: ClassVar[dict[str, type[Record]]] = {
        "candidates": Candidate,
        "corrections": Correction,
        "faults": Fault,
        "mistakes": Mistake,
        "placement": Placement,
        "questions": Question,
        "stages": Stage,
        "steps": Step,
        "techniques": Use,
        "trace": Step,
    }
    _shown: ClassVar[tuple[str, ...]] = ("kind", "status", "message")
    _line: str | None
    _origin: Recipe

    status: Literal["ok", "unsolvable", "invalid", "timeout"]
    code: str | None = None
    kind: str | None = None
    message: str | None = None
    puzzle: str | None = None
    notes: Sequence[str] = ()
    faults: Sequence[Fault] = ()
    entries: Sequence[str] = ()
    candidates: Sequence[Candidate] = ()
    doubts: Sequence[tuple[int, int]] = ()
    corrections: Sequence[Correction] = ()
    corners: Sequence[tuple[int, int]] = ()
    ends: Sequence[tuple[int, int]] = ()
    colours: str | None = None
    page: int | None = None

    def __bool__(self) -> bool:
        return self.status == "ok"

    def _recipe(self) -> Recipe:
        return self._origin if self.status != "timeout" else self._origin.board()


class Answer(Result):
    """From `solve`: a grid's `solution`, a maze's `path`, a cube's `moves` or the dice's `placement`."""

    _shown: ClassVar[tuple[str, ...]] = (
        *Result._shown,
        *("solution", "unique", "length", "path", "from", "to", "moves", "program", "placement"),
    )

    solution: list[str] | None = None
    unique: bool | None = None
    differs_at: Cell | None = None
    other: dict[str, list[str]] | None = None
    path: list[Cell] | None = None
    length: int | None = None
    cost: float | None = None
    remark: str | None = None
    outline: Sequence[tuple[int, int]] = ()
    to: Cell | None = None
    moves: str | None = None
    hold: Sequence[str] = ()
    stages: Sequence[Stage] = ()
    lower_bound: int | None = None
    optimal: bool | None = None
    robot: str | None = None
    start: Sequence[str] = ()
    actions: Sequence[str] = ()
    program: str | None = None
    count: int | None = None
    seconds: float | None = None
    placement: list[Placement] | None = None
    trace: Sequence[Step] = ()
    nodes: int | None = None
    retreats: int | None = None
    nodes_to_solution: int | None = None
    retreats_to_solution: int | None = None

    @property
    def from_(self) -> Cell | None:
        """The key `from`, of a scenario."""
        return vars(self).get("from")

    @property
    def values(self) -> list[list[int]] | None:
        """A grid puzzle's `solution` as numbers. A star or a filled cell is 1, and a block is 0."""
        if self.solution is None:
            return None
        digits = str.maketrans(".*#", "011" if self.kind == "nonogram" else "010")
        return [[int(mark, 36) for mark in row.translate(digits)] for row in self.solution]

    def _recipe(self) -> Recipe:
        # A search for moves may take minutes, and its picture is only that of the start.
        return self._origin.board() if self.moves is not None else super()._recipe()


class Count(Result):
    """From `count`. `exact` is false if the limit was reached. It is true if there is a solution."""

    _shown = (*Result._shown, "count", "exact")

    count: int | None = None
    exact: bool | None = None

    def __bool__(self) -> bool:
        return super().__bool__() and bool(self.count)

    @classmethod
    def _of(cls, keys: dict[str, Any]) -> Count:
        return super()._of(_counted(keys))

    def _recipe(self) -> Recipe:
        return self._origin.board()


class Reading(Result):
    """From `read`."""

    _shown = (*Result._shown, "puzzle", "doubts")

    id: str | None = None


class Review(Result):
    """From `check`. It is true only if the attempt is complete."""

    _shown: ClassVar[tuple[str, ...]] = (*Result._shown, "verdict", "summary", "mistakes")

    verdict: Literal["complete", "on-track", "mistaken"] | None = None
    summary: str | None = None
    mistakes: Sequence[Mistake] = ()
    questions: Sequence[Question] = ()
    left: int | None = None
    unique: bool | None = None
    length: int | None = None
    position: Cell | str | None = None
    perfect: bool | None = None
    loops: int | None = None
    warnings: Sequence[str] = ()

    def __bool__(self) -> bool:
        return self.status == "ok" and self.verdict == "complete"


class Explanation(Review):
    """From `hint` and `explain`. An attempt with a mistake gets a `verdict` and no steps.

    It is true if it has steps.
    """

    _shown = (*Result._shown, "verdict", "mistakes", "steps")

    steps: Sequence[Step] = ()

    def __bool__(self) -> bool:
        return self.status == "ok" and bool(self.steps)

    def _captions(self) -> Sequence[str]:
        return [step.text for step in self.steps]


class Difficulty(Result):
    """From `grade`. The last four keys are for mazes."""

    _shown: ClassVar[tuple[str, ...]] = (*Result._shown, "grade", "rating")

    grade: Grade | None = None
    rating: float | None = None
    id: str | None = None
    techniques: Sequence[Use] = ()
    length: int | None = None
    decisions: int | None = None
    dead_ends: int | None = None
    loops: int | None = None

    def _recipe(self) -> Recipe:
        return self._origin.board()


class Generated(Difficulty, Answer):
    """From `generate`: a new puzzle with its solution. Its picture shows only the puzzle."""

    _shown = ("kind", "grade", "rating", "seed", "index", "puzzle")

    puzzle: str
    id: str
    seed: int
    index: int
    shows: str | None = None
    changed: int | None = None
    generator: int
    steps: Sequence[Step] = ()
    attempt: str | None = None
    technique: str | None = None
    algorithm: str | None = None
    scramble: str | None = None
    component: str | None = None

    @classmethod
    def _of(cls, keys: dict[str, Any]) -> Generated:
        return super()._of(_counted(keys))


class Score(Result):
    """From `verify`. `verdict` is "right", "wrong" or "malformed", and `fault` is the first thing amiss.

    `score` is 1 for a right reply, and otherwise 0 or its partial credit. It is true only if `correct`.
    """

    _shown = ("kind", "correct", "verdict", "fault")

    correct: bool
    verdict: str
    score: float
    fault: str | None

    def __bool__(self) -> bool:
        return super().__bool__() and self.correct

    def _recipe(self) -> Recipe:
        return self._origin.board()


def _counted(keys: dict[str, Any]) -> dict[str, Any]:
    """JSON has a count of solutions as text. Unlike int, Decimal reads any number of digits."""
    if "count" in keys:
        from decimal import Decimal

        keys["count"] = int(Decimal(keys["count"]))
    return keys
