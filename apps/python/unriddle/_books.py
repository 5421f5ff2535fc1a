"""Books of puzzles, ready for print."""

from __future__ import annotations

import contextlib
import copy
import itertools
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from . import _files, _inputs, _native, _requests
from ._catalogue import options_of
from ._errors import InvalidPuzzle
from ._inputs import Source
from ._parts import Listing
from ._record import Record
from ._results import Result

_USUAL_COUNT = 20


class Book(Record):
    """A PDF file of puzzles and their answers."""

    _parts: ClassVar[dict[str, type[Record]]] = {"puzzles": Listing}

    pdf: bytes
    page_count: int
    puzzles: Sequence[Listing]
    notes: Sequence[str]
    seed: int

    def save(self, file: _files.FileName) -> None:
        """Writes the PDF file."""
        _files.write(file, self.pdf)

    def __repr__(self) -> str:
        return f"<Book of {len(self.puzzles)} puzzles on {self.page_count} pages, seed {self.seed}>"


def book(
    source: Mapping[str, Any] | Iterable[Source] | Source | None = None,
    *,
    kind: str | Sequence[str] | None = None,
    grade: str | Sequence[str] | None = None,
    count: int | None = None,
    seed: int | None = None,
    exclude: Iterable[str | Result | Listing] = (),
    timeout: float | None = None,
    threads: int | None = None,
    **options: Any,
) -> Book:
    """Makes a book from a plan (a .toml file or a dictionary), from your own puzzles, or from new ones.

    New puzzles are shared out among the kinds and grades. The options are those of `generate`, and the
    keys of a plan, such as `title`, `trim`, `per_page` and `hints`.
    """
    own = {key: options.pop(key) for key in list(options) if key in options_of("generate")}
    files: dict[str, bytes] = {}
    path = _inputs.path_of(source)
    is_a_file = path is not None and path.lower().endswith(".toml")
    if is_a_file or isinstance(source, Mapping):
        if own or any(given is not None for given in (kind, grade, count)):
            raise InvalidPuzzle(
                "a plan says which puzzles its book has: put the kinds and their options there"
            )
        plan = _plan(source, path, files)
    elif source is None:
        plan = {"chapter": [{"puzzles": _new_puzzles(_names(kind), _names(grade), count, own)}]}
    elif grade is not None:
        raise InvalidPuzzle("grade is for new puzzles, not for your own")
    else:
        plan = {"chapter": [{"puzzles": _own_puzzles(source, kind, count, own, files)}]}
    if (font := options.pop("font", None)) is not None:
        plan["font"], files["the font"] = "the font", _inputs.as_bytes(font)
    plan.update({key.replace("_", "-"): value for key, value in options.items() if value is not None})
    plan["exclude-ids"] = [*plan.get("exclude-ids", ()), *_requests.ids(exclude)]
    plan["seed"] = plan.get("seed", _requests.new_seed()) if seed is None else _requests.whole("seed", seed)
    stream = _native.book(_requests.encoded(plan), files, timeout, _requests.thread_count(threads))
    with contextlib.closing(stream):
        keys, pdf = stream
    return Book._of({**keys, "pdf": pdf, "seed": plan["seed"]})


def _names(names: str | Sequence[str] | None) -> list[str]:
    return [name.strip().lower() for name in (names.split(",") if isinstance(names, str) else names or ())]


def _plan(source: Any, path: str | None, files: dict[str, bytes]) -> dict[str, Any]:
    """Reads the files that a plan names too, from beside it."""
    folder = Path(path).parent if path else Path()
    plan = _native.read_plan(Path(path).read_text("utf-8")) if path else copy.deepcopy(dict(source))
    batches = [batch for chapter in plan.get("chapter", ()) for batch in chapter.get("puzzles", ())]
    for name in [plan.get("font"), *plan.get("exclude", ()), *(batch.get("file") for batch in batches)]:
        if name is not None:
            files[name] = (folder / name).read_bytes()
    for batch, option in itertools.product(batches, options_of("generate").values()):
        if (
            option.takes_file
            and isinstance(value := batch.get(option.name), str)
            and _inputs.is_file_name(value)
        ):
            batch[option.name] = _requests.own(option, folder / value)
    return plan


def _new_puzzles(
    kinds: list[str], grades: list[str], count: int | None, options: dict[str, Any]
) -> list[dict[str, Any]]:
    """An option goes to each kind that has it."""
    if not kinds:
        raise InvalidPuzzle("the book has no puzzles: give a kind, a plan, or puzzles of your own")
    for keyword in [*options, *(["grade"] if grades else [])]:
        if not any(keyword in options_of("generate", kind) for kind in kinds):
            raise InvalidPuzzle(f"{keyword} is not an option of {' or '.join(kinds)}")
    shares = list(itertools.product(grades or [""], kinds))
    count = max(_USUAL_COUNT, len(shares)) if count is None else _requests.whole("count", count)
    if count < len(shares):
        raise InvalidPuzzle(f"count must be at least {len(shares)}, to have each kind and grade")
    batches = []
    for index, (grade, kind) in enumerate(shares):
        taken = {
            key: value
            for key, value in {**options, "grade": grade or None}.items()
            if key in options_of("generate", kind)
        }
        share = count // len(shares) + (index < count % len(shares))
        batches.append(
            {"kind": kind, "count": share, **_requests.build("generate", taken).get("options", {})}
        )
    return batches


def _own_puzzles(
    source: Any,
    kind: str | Sequence[str] | None,
    count: int | None,
    options: dict[str, Any],
    files: dict[str, bytes],
) -> list[dict[str, Any]]:
    is_one = (
        isinstance(source, (str, bytes)) or hasattr(source, "__array__") or not isinstance(source, Iterable)
    )
    files.update(
        (f"input {n}", _inputs.as_bytes(item)) for n, item in enumerate([source] if is_one else source, 1)
    )
    if count is not None and len(files) > 1:
        raise InvalidPuzzle("for your own puzzles, count takes from one file")
    common = {"kind": kind, "count": count, **_requests.build("read", options).get("options", {})}
    return [{"file": name, **common} for name in files]
