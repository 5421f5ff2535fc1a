"""Sends requests to the engine, and makes results of its responses."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Generator, Iterable
from typing import Any, TypeVar

from . import _inputs, _native, _requests
from ._errors import InvalidPuzzle
from ._pictures import Input, Recipe
from ._results import Reading, Result

R = TypeVar("R", bound=Result)

# A longer text may hold many puzzles, which would each be given a moment.
_LONGEST_AT_ONCE = 700
_QUICK_VERBS = ("solve", "count", "read", "prompt")


def one(
    result: type[R], verb: str, puzzle: _inputs.Source, timeout: float | None, keywords: dict[str, Any]
) -> R:
    """The answer about a single puzzle. Raises if the input is invalid or holds several."""
    # An easy puzzle takes so little time that each Python call on its way counts.
    if isinstance(puzzle, str) and not _inputs.is_file_name(puzzle):
        input: bytes | list[bytes] = puzzle.encode("utf-8", "replace")
    else:
        input = _inputs.as_input(puzzle)
    is_plain = (
        verb in _QUICK_VERBS and timeout is None and len(keywords) == 1 and len(input) <= _LONGEST_AT_ONCE
    )
    if is_plain and isinstance(input, bytes):
        request = _plain_request(verb, keywords["kind"])
        if (keys := _native.at_once(request, input)) is not None:
            keys["_origin"] = tuple.__new__(Recipe, (request, input, 0))
            return valid(result._of(keys))
    if keywords.get("robot") is not None:
        refuse_doubts(puzzle)
    if brings_its_attempt(puzzle, verb) and keywords["attempt"] is None:
        keywords["attempt"] = puzzle
    with contextlib.closing(each(result, verb, input, timeout, keywords)) as results:
        first = valid(next(results))
        if next(results, None) is not None:
            raise InvalidPuzzle(
                f"the input has more than one puzzle or query: use batch({verb}, ...)", code="unsupported"
            )
    return first


def refuse_doubts(puzzle: object) -> None:
    """A result stands for its puzzle alone, which would pass for certain."""
    if isinstance(puzzle, Result) and puzzle.doubts:
        raise InvalidPuzzle(
            f"the scan leaves {len(puzzle.doubts)} stickers in doubt; "
            "scan again, or check the doubts of read() and give its colours",
            code="misread",
        )


def brings_its_attempt(puzzle: object, verb: str) -> bool:
    return verb in ("check", "hint", "explain") and isinstance(puzzle, Reading) and bool(puzzle.entries)


@functools.lru_cache(maxsize=64)
def _plain_request(verb: str, kind: str | None) -> bytes:
    return _requests.encoded(_requests.build(verb, {"kind": kind}))


def each(
    result: type[R], verb: str, input: Input, timeout: float | None, keywords: dict[str, Any]
) -> Generator[R, None, None]:
    """The answers about one input. A bad keyword raises at once."""
    threads = _requests.thread_count(keywords.pop("threads", None))
    request = _requests.build(verb, keywords)
    if isinstance(input, list):
        request = _requests.with_views(request, len(input))
    return gathered(
        result, request, input, _native.answers(_requests.encoded(request), [input], timeout, threads)
    )


def gathered(
    result: type[R], request: dict[str, Any], input: Input, responses: Iterable[dict[str, Any]]
) -> Generator[R, None, None]:
    """Results from the responses about one input. A trace is gathered into the answer that it leads to."""
    untraced, trace, number = _requests.encoded({**request, "trace": False}), [], 0
    is_listing = request.get("all", False)
    try:
        for keys in responses:
            if "step" in keys:
                trace.append(keys["step"])
                continue
            if trace:
                keys["trace"], trace = trace, []
            # A list of solutions ends with their number, which Python can tell for itself.
            if not (is_listing and "exact" in keys and keys["status"] in ("ok", "unsolvable")):
                # One of many is drawn from its own text, which spares answering all those before it again.
                is_apart = number > 0 and "puzzle" in keys and "corners" not in keys and not is_listing
                recipe = (
                    Recipe(untraced, keys["puzzle"].encode()) if is_apart else Recipe(untraced, input, number)
                )
                yield made(result, keys, recipe)
            number += 1
    finally:
        if isinstance(responses, _native.Stream):
            responses.close()


def made(result: type[R], keys: dict[str, Any], recipe: Recipe) -> R:
    keys["_origin"] = recipe
    return result._of(keys)


def valid(result: R) -> R:
    if result.status == "invalid":
        raise InvalidPuzzle(result.message or "", result.faults, result.code or "")
    return result
