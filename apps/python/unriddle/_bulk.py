"""Solving by the million, without an object for each answer."""

from __future__ import annotations

import collections
import itertools
import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Callable, TypeVar

from . import _batches, _native, _requests
from ._errors import InvalidPuzzle
from ._results import Answer
from ._titles import Titles

if TYPE_CHECKING:
    from concurrent.futures import Future

    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_Lot = TypeVar("_Lot")
_Done = TypeVar("_Done")

_CELLS = 81
# Small enough to stay in a core's cache, and for Ctrl-C to be heard between two lots.
_LOT = 4096
_SMALLEST_LOT = 256


def solve_array(puzzles: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint8]:
    """Solves 9×9 Sudokus in an array of shape (n, 81) or (n, 9, 9), with 0 for a blank.

    The result has the same shape. A puzzle that does not have exactly one solution gets zeros.
    """
    import numpy as np

    array, threads = np.asarray(puzzles), _threads(threads)
    if array.shape[1:] not in ((_CELLS,), (9, 9)) or array.dtype.kind not in "iuf":
        raise InvalidPuzzle(
            f"give numbers of shape (n, 81) or (n, 9, 9), not {array.dtype} of {array.shape}", code="shape"
        )
    solutions = np.empty(array.shape, np.uint8)
    size = min(max(len(array) // (4 * threads), _SMALLEST_LOT), _LOT)

    def solve(start: int) -> None:
        lot = array[start : start + size]
        with np.errstate(invalid="ignore"):
            cells = lot.astype(np.uint8, copy=False)
        solved = _native.solve_cells(cells.tobytes()) if cells is lot or (cells == lot).all() else None
        if solved is None:
            row, cell = np.argwhere(~np.isin(lot.reshape(-1, _CELLS), range(10)))[0]
            value = lot[row].flat[cell]
            raise InvalidPuzzle(
                f"cell {cell} of puzzle {start + row} (from 0) is {value}, not 0 to 9", code="rule"
            )
        solutions[start : start + size] = np.frombuffer(solved, np.uint8).reshape(lot.shape)

    collections.deque(_shared(solve, range(0, len(array), size), threads), maxlen=0)
    return solutions


def solve_lines(
    puzzles: Iterable[str], *, timeout: float | None = None, threads: int | None = None
) -> list[str]:
    """Gives one bare line for each text, as `solve --lines` does. Any kind will do; 81 cells are quickest.

    In place of a solution comes "none", "multiple", "invalid" or "timeout". A title is "invalid" too, and
    what it says holds for the lines below it.
    """
    if isinstance(puzzles, (str, bytes)):
        raise TypeError("solve_lines() takes an iterable of texts, such as an open file or text.splitlines()")
    texts, answers, titles = iter(puzzles), [], Titles()
    lots = iter(lambda: list(itertools.islice(texts, _LOT)), [])
    for lot, lines, has_gaps in _shared(_solve_bare, lots, _threads(threads)):
        if has_gaps or titles.in_force:
            # As bytes, no line is taken for a file's name.
            gaps: dict[int, bytes] = {}
            for index, line in enumerate(lines):
                if not line or titles.in_force:
                    text = lot[index].encode(errors="replace")
                    above = titles.over(text)
                    if above or not line:
                        gaps[index] = above + text
            request = {"verb": "solve", "detail": "line"}
            results = _batches.answered(Answer, request, list(gaps.values()), timeout, threads)
            for gap, found in zip(gaps, results):
                lines[gap] = (found[0]._line or "") if len(found) == 1 else "invalid"
        answers += lines
    return answers


def _solve_bare(lot: list[str]) -> tuple[list[str], list[str], bool]:
    """The lot, its answers, and whether any of those is left empty for the general solver."""
    text = "\n".join([*lot, ""])
    if text.count("\n") > len(lot):
        # A text of several lines would get several answers.
        text = "".join("\n" if "\n" in line else f"{line}\n" for line in map(str.strip, lot))
    lines = _native.solve_lines(text.encode(errors="replace")).split("\n")
    return lot, lines, not all(lines)


def _threads(threads: int | None) -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return _requests.thread_count(threads) or (len(allowed(0)) if allowed else os.cpu_count() or 1)


def _shared(work: Callable[[_Lot], _Done], lots: Iterable[_Lot], threads: int) -> Iterator[_Done]:
    """As `map`, on threads. Few lots are under way at once, so an interruption has little to wait for."""
    from concurrent.futures import ThreadPoolExecutor

    if threads == 1:
        yield from map(work, lots)
        return
    pool = ThreadPoolExecutor(threads)
    waiting: collections.deque[Future[_Done]] = collections.deque()
    try:
        for lot in lots:
            waiting.append(pool.submit(work, lot))
            if len(waiting) > 4 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
