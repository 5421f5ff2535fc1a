"""The command's verbs as functions."""

from __future__ import annotations

import contextlib
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any, Callable, Literal, overload

from . import _asking, _inputs, _native, _requests
from ._catalogue import kinds, options_of
from ._inputs import Source
from ._mixtures import Kinds, spelt
from ._pictures import Recipe
from ._requests import Value
from ._results import Answer, Count, Difficulty, Explanation, Generated, Reading, Result, Review


@overload
def solve(
    puzzle: Source,
    *,
    all: Literal[False] = False,
    limit: None = None,
    trace: bool = False,
    kind: str | None = None,
    timeout: float | None = None,
    **options: Value,
) -> Answer: ...
@overload
def solve(
    puzzle: Source,
    *,
    all: Literal[True],
    limit: int | None = None,
    trace: bool = False,
    kind: str | None = None,
    timeout: float | None = None,
    **options: Value,
) -> Iterator[Answer]: ...
def solve(
    puzzle: Source,
    *,
    all: bool = False,
    limit: int | None = None,
    trace: bool = False,
    kind: str | None = None,
    timeout: float | None = None,
    **options: Value,
) -> Answer | Iterator[Answer]:
    """Finds a solution. If there is none, the status is "unsolvable".

    With `all=True` it gives an iterator of all solutions, or of up to `limit`. With `trace=True`, the
    answer's `trace` has each step of the search.
    """
    if trace:
        options["trace"] = True
    if not all:
        if limit is not None:
            raise TypeError("solve() takes a limit only with all=True")
        return _asking.one(Answer, "solve", puzzle, timeout, {"kind": kind, **options})
    keywords = {"kind": kind, "all": True, "limit": limit, **options}
    return map(_asking.valid, _asking.each(Answer, "solve", _inputs.as_input(puzzle), timeout, keywords))


def count(
    puzzle: Source,
    *,
    limit: int | None = None,
    kind: str | None = None,
    timeout: float | None = None,
    **options: Value,
) -> Count:
    """Counts the solutions of a grid puzzle or of dice, up to `limit` if that is given."""
    if limit is not None:
        options["limit"] = limit
    return _asking.one(Count, "count", puzzle, timeout, {"kind": kind, **options})


def read(
    puzzle: Source, *, kind: str | None = None, timeout: float | None = None, **options: Value
) -> Reading:
    """Gives the puzzle in a picture or a text in the text form, without solving it."""
    return _asking.one(Reading, "read", puzzle, timeout, {"kind": kind, **options})


def check(
    puzzle: Source,
    attempt: Source | None = None,
    *,
    why: bool = False,
    kind: str | None = None,
    timeout: float | None = None,
    **options: Value,
) -> Review:
    """Finds the mistakes in an attempt, or in what is written in a picture. `why` adds a proof to each."""
    return _asking.one(
        Review, "check", puzzle, timeout, {"kind": kind, "attempt": attempt, "why": why, **options}
    )


def hint(
    puzzle: Source,
    attempt: Source | None = None,
    *,
    level: int = 1,
    all: bool = False,
    why_not: str | None = None,
    kind: str | None = None,
    timeout: float | None = None,
    **options: Value,
) -> Explanation:
    """Gives the next step. Level 1 says where to look, 2 names the technique, and 3 gives the deduction.

    `all` gives every step that can be taken now, and `why_not="r1c2=6"` says why that cannot be.
    """
    keywords = {"kind": kind, "attempt": attempt, "level": level, "all": all, "why_not": why_not, **options}
    return _asking.one(Explanation, "hint", puzzle, timeout, keywords)


def explain(
    puzzle: Source,
    attempt: Source | None = None,
    *,
    kind: str | None = None,
    timeout: float | None = None,
    **options: Value,
) -> Explanation:
    """Gives every step to the solution, from the start or from an attempt."""
    return _asking.one(Explanation, "explain", puzzle, timeout, {"kind": kind, "attempt": attempt, **options})


def grade(
    puzzle: Source, *, kind: str | None = None, timeout: float | None = None, **options: Value
) -> Difficulty:
    """Says how hard a grid puzzle or a maze is."""
    return _asking.one(Difficulty, "grade", puzzle, timeout, {"kind": kind, **options})


@overload
def generate(
    kind: Kinds,
    count: None = None,
    *,
    seed: int | None = None,
    first: int = 0,
    steps: bool = False,
    practice: bool = False,
    exclude: Iterable[str | Result] = (),
    timeout: float | None = None,
    **options: Value,
) -> Generated: ...
@overload
def generate(
    kind: Kinds,
    count: int,
    *,
    seed: int | None = None,
    first: int = 0,
    steps: bool = False,
    practice: bool = False,
    exclude: Iterable[str | Result] = (),
    timeout: float | None = None,
    **options: Value,
) -> list[Generated]: ...
def generate(
    kind: Kinds,
    count: int | None = None,
    *,
    seed: int | None = None,
    first: int = 0,
    steps: bool = False,
    practice: bool = False,
    exclude: Iterable[str | Result] = (),
    timeout: float | None = None,
    **options: Value,
) -> Generated | list[Generated]:
    """Makes a puzzle, or with `count` a list of them, from the index `first` of a seed.

    Without a seed it takes that of a maze's `config`, or else a new one. `steps` adds those of `explain`,
    and `exclude` keeps out ids. `practice` adds the `attempt` in which `technique` is the next step.
    `kind` may be a mixture, such as `[{"kind": "sudoku", "grade": "hard", "weight": 3}, "maze"]`.
    """
    keywords = {
        "kind": spelt(kind),
        "count": count,
        "seed": _requests.new_seed() if seed is None else seed,
        "first": first,
        "steps": steps,
        "practice": practice,
        "exclude": exclude,
    }
    threads: Any = options.pop("threads", None)
    request = _requests.build("generate", {**keywords, **options})
    config = request.get("options", {}).get("config")
    if seed is None and isinstance(config, str) and (seed := _native.config_seed(config)) is not None:
        request["seed"] = seed
    drawing = _requests.encoded({"verb": "draw", "options": _shared_with_drawing(request)})
    stream = _native.answers(_requests.encoded(request), [b""], timeout, _requests.thread_count(threads))
    with contextlib.closing(stream):
        made = [_generated(keys, drawing) for keys in stream]
    return made[0] if count is None else made


def _shared_with_drawing(request: dict[str, Any]) -> dict[str, Any]:
    """A new puzzle's text says all that the other options would."""
    switches = {option.name for option in options_of("draw").values() if option.is_switch}
    return {name: value for name, value in request.get("options", {}).items() if name in switches}


def _generated(keys: dict[str, Any], drawing: bytes) -> Generated:
    if keys["status"] == "timeout":
        raise TimeoutError(keys["message"])
    return _asking.valid(_asking.made(Generated, keys, Recipe(drawing, keys.get("puzzle", "").encode())))


def _list_options(verb: Callable[..., object]) -> None:
    """Puts the kinds' own options into a function's help."""
    lines = [
        textwrap.fill(
            f"{keyword} ({kind.name}): {option.help}"
            + (f": {', '.join(option.choices)}" * bool(option.choices)),
            width=100,
            initial_indent=" " * 6,
            subsequent_indent=" " * 10,
        )
        for kind in kinds()
        for keyword, option in options_of(verb.__name__, kind.name).items()
    ]
    verb.__doc__ = "\n".join([(verb.__doc__ or "").rstrip(), "", "    The options of some kinds:", *lines])


for _verb in (solve, count, read, check, hint, explain, grade, generate):
    _list_options(_verb)
