"""Setting puzzles to a language model, and scoring its replies."""

from __future__ import annotations

from . import _asking
from ._inputs import Source
from ._requests import Value
from ._results import Result, Score


def prompt(puzzle: Source, *, kind: str | None = None, **options: Value) -> str:
    """The rules, the puzzle and the form of the answer, in words alone."""
    return str(vars(_asking.one(Result, "prompt", puzzle, None, {"kind": kind, **options}))["prompt"])


def verify(
    puzzle: Source, reply: str | None, *, kind: str | None = None, partial: bool = False, **options: Value
) -> Score:
    """Scores a free-text reply to `prompt` by the rules. No reply raises an error or is taken for a path.

    With `partial`, a wrong answer's `score` says how near it comes.
    """
    if not isinstance(reply, (str, type(None))):
        raise TypeError(f"a reply is text, not {type(reply).__name__}")
    attempt = (reply or "").encode(errors="replace")
    keywords = {"kind": kind, "attempt": attempt, "partial": partial, **options}
    return _asking.one(Score, "verify", puzzle, None, keywords)
