"""One verb for many puzzles, on all cores."""

from __future__ import annotations

import contextlib
import itertools
import os
import time
from collections.abc import Iterable, Iterator
from typing import Any, Callable, cast

from . import _asking, _inputs, _native, _requests, _verbs
from ._asking import R
from ._errors import InvalidPuzzle
from ._inputs import Source
from ._parts import Fault
from ._pictures import Recipe
from ._results import Answer, Count, Difficulty, Explanation, Reading, Result, Review
from ._titles import Titles

_RESULTS: dict[object, type[Result]] = {
    _verbs.solve: Answer,
    _verbs.count: Count,
    _verbs.read: Reading,
    _verbs.check: Review,
    _verbs.hint: Explanation,
    _verbs.explain: Explanation,
    _verbs.grade: Difficulty,
}
_LARGEST_LOT = 4096
_USUAL_SECONDS = 0.1


def batch(
    verb: Callable[..., R],
    puzzles: Iterable[Source] | Source,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    **options: Any,
) -> Iterator[R]:
    """Answers many puzzles with a verb such as `unriddle.grade`, in order and as they are asked for.

    `puzzles` is an iterable, an array with a puzzle in each row, or one text, file or image that holds
    several. A bad puzzle does not raise: its status is "invalid". The time is for each puzzle.
    """
    if verb not in _RESULTS:
        raise TypeError(f"batch() takes a verb that reads puzzles, such as unriddle.solve, not {verb!r}")
    result, name = cast("type[R]", _RESULTS[verb]), verb.__name__
    if (path := _inputs.path_of(puzzles)) is not None:
        # Python's own error names the file.
        open(path, "rb").close()
        return _asking.each(result, name, os.path.abspath(path), timeout, {"threads": threads, **options})
    if isinstance(puzzles, (str, bytes, bytearray)) or not isinstance(puzzles, Iterable):
        return _asking.each(result, name, _inputs.as_bytes(puzzles), timeout, {"threads": threads, **options})
    return _in_lots(
        result,
        _requests.build(name, options),
        iter(cast("Iterable[Source]", puzzles)),
        timeout,
        _requests.thread_count(threads),
    )


def _in_lots(
    result: type[R],
    request: dict[str, Any],
    puzzles: Iterator[Source],
    timeout: float | None,
    threads: int | None,
) -> Iterator[R]:
    """Lots grow while they are quick, so that neither the threads nor the caller wait for long."""
    size, titles = 4 * (threads or os.cpu_count() or 1), Titles()
    while lot := list(itertools.islice(puzzles, size)):
        start = time.perf_counter()
        results = answered(result, request, lot, timeout, threads, titles)
        if time.perf_counter() - start < _USUAL_SECONDS:
            size = max(size, min(4 * size, _LARGEST_LOT))
        yield from itertools.chain.from_iterable(results)


def answered(
    result: type[R],
    request: dict[str, Any],
    lot: list[Source],
    timeout: float | None,
    threads: int | None,
    titles: Titles | None = None,
) -> list[list[R]]:
    """The results about each source. With `titles`, one line of text may be a title of those that follow."""
    inputs = [_input_or_fault(source, request) for source in lot]
    for index, (source, input) in enumerate(zip(lot, inputs)):
        if titles and isinstance(source, (str, bytes)) and isinstance(input, bytes):
            inputs[index] = titles.over(input) + input
    sound = [input for input in inputs if not isinstance(input, Exception)]
    with contextlib.closing(_native.answers(_requests.encoded(request), sound, timeout, threads)) as stream:
        return [
            [_failure(result, input)]
            if isinstance(input, Exception)
            else list(_asking.gathered(result, request, input, itertools.takewhile(bool, stream)))
            for input in inputs
        ]


def _input_or_fault(source: Source, request: dict[str, Any]) -> bytes | list[bytes] | Exception:
    if "attempt" not in request and _asking.brings_its_attempt(source, request["verb"]):
        return InvalidPuzzle(
            "a batch would lose this reading's entries: give the picture itself", code="unsupported"
        )
    try:
        if "robot" in request.get("options", ()):
            _asking.refuse_doubts(source)
        return _inputs.as_input(source)
    except (InvalidPuzzle, OSError) as error:
        return error


def _failure(result: type[R], error: Exception) -> R:
    keys = {"code": error.code if isinstance(error, InvalidPuzzle) else "io", "message": str(error)}
    failure = _asking.made(result, {"status": "invalid", **keys}, Recipe(b"{}", b""))
    failure._line, failure.faults = "invalid", [Fault._of({**keys, "cells": []})]
    return failure
