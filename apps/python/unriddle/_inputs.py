"""Whatever a caller may give as a puzzle, as the bytes of a text or of a picture file."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Sequence
from typing import Any, Protocol, Union

from . import _images, _native
from ._errors import InvalidPuzzle
from ._images import DIGITS
from ._results import Result


class Array(Protocol):
    """A NumPy array, or anything that can become one."""

    def __array__(self) -> Any: ...


class Image(Protocol):
    """A Pillow image."""

    def getbands(self) -> tuple[str, ...]: ...


class Model:
    """A puzzle whose `str` is its text form."""


Source = Union[str, bytes, bytearray, "os.PathLike[str]", Sequence[Any], Array, Image, Model, Result]

_LONGEST_FILE_NAME = 4096
_EXTENSION = re.compile(r"(?:^|[/\\])(?!.*\.\.)[^/\\]+\.[A-Za-z][A-Za-z0-9]{0,9}\Z")


def is_file_name(text: str) -> bool:
    """Whether text starts like a path or ends in an extension, and is not rows with dots for blanks."""
    if text.startswith(("/", "./", "../", "~/", ".\\", "..\\", "~\\", "\\\\")) or text[1:3] == ":\\":
        return "\n" not in text
    # Most texts are puzzles, which this passes at the least cost.
    if not text.rpartition(".")[2][:1].isalpha() or len(text) > _LONGEST_FILE_NAME or "\n" in text:
        return False
    if "://" in text or not _EXTENSION.search(text):
        return False
    rows = text.split("/")
    is_grid = len(rows) > 3 and len({len(row) for row in rows[1:]}) == 1
    is_cells = len(text) > 15 and re.fullmatch(r"[.0-9A-P]+|[.x*#/]+", text) is not None
    return not (is_grid or is_cells or text.startswith("dice ")) or os.path.isfile(text)


def path_of(source: object) -> str | None:
    """The file that a source names, if it names one."""
    if isinstance(source, os.PathLike) or (isinstance(source, str) and is_file_name(source)):
        return os.path.expanduser(os.fsdecode(source))
    return None


def as_input(source: Source) -> bytes | list[bytes]:
    """A file's bytes, or those of several pictures that show one puzzle."""
    if isinstance(source, (list, tuple)) and source and all(map(_may_be_a_picture, source)):
        files = [as_bytes(view) for view in source]
        if not all(map(_native.is_picture, files)):
            raise InvalidPuzzle(
                "several files are one puzzle only if they are pictures of it: use batch", code="unsupported"
            )
        return files
    return as_bytes(source)


def as_attempt(attempt: Source) -> bytes:
    """As `as_bytes`, except that pairs are the cells of a route, and a result stands for its marks."""
    if isinstance(attempt, Result):
        attempt = _marks_of(attempt)
    elif hasattr(attempt, "tolist") and getattr(attempt, "shape", ())[1:] == (2,):
        attempt = attempt.tolist()
    if isinstance(attempt, (list, tuple)) and all(_is_a_cell(item) for item in attempt):
        return " ".join(f"{row},{column}" for row, column in attempt).encode()
    return as_bytes(attempt)


def as_bytes(source: Source) -> bytes:
    if isinstance(source, str) and not is_file_name(source):
        return source.encode(errors="replace")
    if isinstance(source, (bytes, bytearray, memoryview)):
        return bytes(source)
    if (path := path_of(source)) is not None:
        with open(path, "rb") as file:
            return file.read()
    if isinstance(source, Model):
        return str(source).encode()
    if isinstance(source, Result):
        if source.puzzle is None:
            raise InvalidPuzzle(
                "this result does not hold its puzzle, as those of read and generate do", code="no-puzzle"
            )
        return source.puzzle.encode()
    if _is_an_image(source):
        return _images.of_image(source)
    if hasattr(source, "__array__"):
        cells = _images.of_array(source)
        return cells if isinstance(cells, bytes) else _text_of(cells).encode(errors="replace")
    if isinstance(source, Sequence):
        return _text_of(source).encode(errors="replace")
    raise TypeError(
        f"a puzzle is text, a path, bytes, nested lists, an array or an image, not {type(source).__name__}"
    )


def _marks_of(result: Result) -> Any:
    """Its solution, or else the entries of its picture. A doubtful one is left out, lest it be a mistake."""
    for key in ("solution", "path", "moves"):
        if (marks := getattr(result, key, None)) is not None:
            return marks
    if not result.entries:
        raise InvalidPuzzle(
            "a result is an attempt only if it has a solution, a path, moves or entries", code="missing"
        )
    return [
        "".join("." if (row, column) in result.doubts else mark for column, mark in enumerate(marks))
        for row, marks in enumerate(result.entries)
    ]


def _is_an_image(source: object) -> bool:
    pillow = sys.modules.get("PIL.Image")
    return pillow is not None and isinstance(source, pillow.Image)


def _may_be_a_picture(item: object) -> bool:
    shape: Sequence[int] = getattr(item, "shape", ())
    is_pixels = len(shape) == 3 and shape[0] > 3
    return is_pixels or isinstance(item, bytes) or _is_an_image(item) or path_of(item) is not None


def _is_a_cell(item: object) -> bool:
    return isinstance(item, (list, tuple)) and len(item) == 2 and not isinstance(item[0], str)


def _as_list(item: Any) -> Any:
    return item.tolist() if hasattr(item, "tolist") else item


def _text_of(items: Sequence[Any]) -> str:
    """Rows become lines, and a flat list of cells becomes one line."""
    rows = [_as_list(item) for item in items]
    if not any(isinstance(row, (list, tuple)) for row in rows):
        are_rows = any(isinstance(row, str) and len(row) > 1 for row in rows)
        return "\n".join(map(str, rows)) if are_rows else _line_of(rows, 0)
    if len(rows) == 54 and all(isinstance(row, (list, tuple)) and len(row) == 3 for row in rows):
        # A cube's sensor readings.
        return json.dumps([[_as_list(channel) for channel in row] for row in rows], default=str)
    return "\n".join(_line_of(row, number) for number, row in enumerate(rows))


def _line_of(row: Any, number: int) -> str:
    if isinstance(row, str):
        return row
    if not isinstance(row, (list, tuple)):
        raise InvalidPuzzle(f"row {number} (from 0) is {row!r}, not a list of cells")
    cells = [_symbol_of(_as_list(cell), number, column) for column, cell in enumerate(row)]
    # The faces of a die may have several letters.
    return (" " if any(len(cell) > 1 for cell in cells) else "").join(cells)


def _symbol_of(cell: Any, row: int, column: int) -> str:
    if cell is None or cell in ("", " "):
        # In a binary puzzle, 0 is a value.
        return "."
    if isinstance(cell, str):
        return cell
    if isinstance(cell, (int, float)) and cell in range(len(DIGITS)):
        return DIGITS[int(cell)]
    if isinstance(cell, (list, tuple)) and not any(isinstance(part, (list, tuple)) for part in cell):
        # A row of a cube's face.
        return "".join(_symbol_of(part, row, column) for part in cell)
    raise InvalidPuzzle(
        f"the cell ({row}, {column}) is {cell!r}, not a letter or a whole number from 0 to 35"
    )
