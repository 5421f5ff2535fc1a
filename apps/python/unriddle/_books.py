"""Books of puzzles, ready for print."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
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
_FILE_KEYS = ("font", "digit-font", "cover-picture")


class Book(Record):
    """A PDF file of puzzles and their answers, and another of its cover."""

    _parts: ClassVar[dict[str, type[Record]]] = {"puzzles": Listing}

    pdf: bytes
    cover: bytes
    meets_kdp_rules: bool
    page_count: int
    puzzles: Sequence[Listing]
    notes: Sequence[str]
    seed: int

    def save(self, file: _files.FileName, cover: _files.FileName | None = None) -> None:
        """Writes the PDF file, and that of the cover if it is given a name."""
        files = [(file, self.pdf)] + ([] if cover is None else [(cover, self.cover)])
        for name, _ in files:
            if Path(name).suffix.lower() != ".pdf":
                raise ValueError(f"a book is a PDF file, so {name} must end in .pdf")
        if cover is not None and Path(cover).resolve() == Path(file).resolve():
            raise ValueError(f"the book and its cover would both be {file}")
        for name, content in files:
            _files.write(name, content)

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
                "a plan says which puzzles its book has: put the kinds and their options there",
                code="conflict",
            )
        plan = _plan(source, path, files)
    elif source is None:
        plan = {"chapter": [{"puzzles": _new_puzzles(_names(kind), _names(grade), count, own)}]}
    elif grade is not None:
        raise InvalidPuzzle("grade is for new puzzles, not for your own", code="conflict")
    else:
        plan = {"chapter": [{"puzzles": _own_puzzles(source, kind, count, own, files)}]}
    for key in _FILE_KEYS:
        if (file := options.pop(key.replace("-", "_"), None)) is not None:
            plan[key], files[f"the {key}"] = f"the {key}", _inputs.as_bytes(file)
    if (pages := options.pop("page", None)) is not None:
        plan["page"] = _plan({"page": pages}, None, files)["page"]
    plan.update(_plan_keys(options))
    plan["exclude-ids"] = [*plan.get("exclude-ids", ()), *_requests.ids(exclude)]
    plan["seed"] = plan.get("seed", _requests.new_seed()) if seed is None else _requests.whole("seed", seed)
    stream = _native.book(_requests.encoded(plan), files, timeout, _requests.thread_count(threads))
    with contextlib.closing(stream):
        keys, pdf, cover = stream
    return Book._of({**keys, "pdf": pdf, "cover": cover, "seed": plan["seed"]})


def _plan_keys(options: dict[str, Any]) -> dict[str, Any]:
    """Each is tried by itself, so that an error can name it."""
    keys = {}
    for keyword, value in options.items():
        if value is None:
            continue
        if keyword == "trim" and isinstance(value, (tuple, list)):
            value = "x".join(map(str, value))
        key = keyword.replace("_", "-")
        if (fault := _native.plan_fault(_requests.encoded({key: value}))) is not None:
            is_unknown = fault.startswith("unknown field")
            raise TypeError(f"book() has no option {keyword!r}" if is_unknown else f"{keyword}: {fault}")
        keys[key] = value
    return keys


def _names(names: str | Sequence[str] | None) -> list[str]:
    return [name.strip().lower() for name in (names.split(",") if isinstance(names, str) else names or ())]


def _plan(source: Any, path: str | None, files: dict[str, bytes]) -> dict[str, Any]:
    """Reads the files that a plan names too, from beside it."""
    folder = Path(path).parent if path else Path()
    if path:
        plan = _native.read_plan(_native.decode_text(Path(path).read_bytes()))
    else:
        plan = json.loads(json.dumps(dict(source), default=os.fspath))
        if (fault := _native.plan_fault(_requests.encoded(plan))) is not None:
            raise InvalidPuzzle(f"the plan cannot be read: {fault}", code="bad-config")
    batches = [batch for chapter in plan.get("chapter", ()) for batch in chapter.get("puzzles", ())]
    names = [*map(plan.get, _FILE_KEYS), *(page.get("picture") for page in plan.get("page", ()))]
    for name in [*names, *plan.get("exclude", ()), *(batch.get("file") for batch in batches)]:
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
        raise InvalidPuzzle(
            "the book has no puzzles: give a kind, a plan, or puzzles of your own", code="missing"
        )
    for keyword in [*options, *(["grade"] if grades else [])]:
        if not any(keyword in options_of("generate", kind) for kind in kinds):
            raise InvalidPuzzle(f"{keyword} is not an option of {' or '.join(kinds)}", code="unknown-option")
    shares = list(itertools.product(grades or [""], kinds))
    count = max(_USUAL_COUNT, len(shares)) if count is None else _requests.whole("count", count)
    if count < len(shares):
        raise InvalidPuzzle(
            f"count must be at least {len(shares)}, to have each kind and grade", code="bad-option"
        )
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


def _is_one_input(source: Any) -> bool:
    if isinstance(source, (list, tuple)):
        # Square rows of numbers are one grid, rather than so many flat puzzles.
        return (
            all(
                isinstance(row, (list, tuple))
                and len(row) == len(source)
                and isinstance(row[0], (int, type(None)))
                for row in source
            )
            and len(source) > 1
        )
    return (
        isinstance(source, (str, bytes)) or hasattr(source, "__array__") or not isinstance(source, Iterable)
    )


def _own_puzzles(
    source: Any,
    kind: str | Sequence[str] | None,
    count: int | None,
    options: dict[str, Any],
    files: dict[str, bytes],
) -> list[dict[str, Any]]:
    files.update(
        (f"input {n}", _inputs.as_bytes(item))
        for n, item in enumerate([source] if _is_one_input(source) else source, 1)
    )
    if count is not None and len(files) > 1:
        raise InvalidPuzzle("for your own puzzles, count takes from one file", code="conflict")
    common = {"kind": kind, "count": count, **_requests.build("read", options).get("options", {})}
    return [{"file": name, **common} for name in files]
