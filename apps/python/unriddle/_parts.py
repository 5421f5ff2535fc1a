"""The objects within results. Their attributes are the JSON keys that docs/command.md describes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from ._record import Record

Cell = tuple[int, int]
"""A row and a column, from 0 at the top left."""


class Fault(Record):
    """Something that is wrong with an input. `line` and `column` count from 1."""

    code: str | None = None
    message: str
    cells: Sequence[Cell] = ()
    line: int | None = None
    column: int | None = None


class Candidate(Record):
    """The pencil notes in one cell of a picture."""

    cell: Cell
    values: Sequence[int]


class Correction(Record):
    """A cell of a picture that the rules settled otherwise than it looked."""

    cell: Cell
    seen: int
    taken: int


class ProofLine(Record):
    """A line of a chain or a what-if."""

    depth: int
    text: str


class Step(Record):
    """A step of a hint, an explanation or a trace."""

    _parts: ClassVar[dict[str, type[Record]]] = {"proof": ProofLine}
    _shown = ("technique", "rating", "text")

    technique: str
    text: str
    rating: float | None = None
    action: str | None = None
    depth: int | None = None
    places: Sequence[tuple[int, int, int]] = ()
    eliminates: Sequence[tuple[int, int, int]] = ()
    premises: Sequence[Cell] = ()
    proof: Sequence[ProofLine] = ()
    cell: Cell | None = None
    path: Sequence[Cell] = ()
    moves: str | None = None
    sentences: Sequence[str] = ()
    hold: Sequence[str] = ()
    goal: str | None = None
    piece: Sequence[str] = ()
    position: str | int | None = None
    die: int | None = None
    face: int | None = None


class Mistake(Record):
    """A mistake in an attempt."""

    _parts: ClassVar[dict[str, type[Record]]] = {"proof": ProofLine}
    _shown = ("cell", "move", "message")

    message: str
    cell: Cell | None = None
    cells: Sequence[Cell] = ()
    cause: str | None = None
    proof: Sequence[ProofLine] = ()
    rule: str | None = None
    move: int | None = None


class Question(Record):
    """A mark in a picture that may have been misread."""

    cell: Cell
    message: str


class Use(Record):
    """How often a puzzle needs a technique, and the rating of its hardest step."""

    technique: str
    rating: float
    steps: int


class Instruction(Record):
    """Some moves of a cube, and what they are for."""

    moves: str
    text: str
    sentences: Sequence[str] = ()
    piece: Sequence[str] = ()


class Stage(Record):
    """A stage of a cube's solution."""

    _parts: ClassVar[dict[str, type[Record]]] = {"instructions": Instruction}

    name: str
    instructions: Sequence[Instruction]
    goal: str | None = None
    target: str | None = None


class Placement(Record):
    """A die and its face, both from 0."""

    die: int
    face: int


class Listing(Record):
    """A puzzle of a book."""

    number: int
    page: int
    answer_page: int
    kind: str
    id: str
    puzzle: str
    grade: str | None = None
    rating: float | None = None
