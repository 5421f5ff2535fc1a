"""Pictures, which are drawn only when they are asked for, by making the request again."""

from __future__ import annotations

import contextlib
import itertools
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Union

from . import _files, _native
from ._catalogue import options_of
from ._errors import InvalidPuzzle

Input = Union[bytes, list[bytes], str]
"""A file's bytes, several views of one puzzle, or the path of a file."""

Format = Literal["png", "jpg", "svg", "pdf", "html"]

_MOST_IN_A_NOTEBOOK = 12
_LARGEST_INLINE_SVG = 2_000_000


class Recipe(NamedTuple):
    """How to get an answer again: it has this number among those about the input."""

    request: bytes
    input: Input
    number: int = 0

    def board(self) -> Recipe:
        """The recipe of the puzzle alone, which needs no search."""
        request = json.loads(self.request)
        kept = {option.name for option in options_of("draw").values()}
        options = {name: value for name, value in request.get("options", {}).items() if name in kept}
        board = {
            "verb": "draw",
            "kind": request.get("kind"),
            "set": request.get("set", []),
            "options": options,
        }
        return self._replace(request=json.dumps(board).encode())

    def was_read_from(self, file: Path) -> bool:
        if not file.is_file():
            return False
        if isinstance(self.input, str):
            return file.samefile(self.input)
        return file.read_bytes() in (self.input if isinstance(self.input, list) else [self.input])

    def files(self, format: str) -> Iterator[bytes]:
        with contextlib.closing(_native.pictures(*self, format)) as stream:
            yield from stream


class Drawn:
    """Something that has a picture."""

    def _recipe(self) -> Recipe:
        raise NotImplementedError

    def _captions(self) -> Sequence[str]:
        """The words for each picture, if there is one for each step."""
        return ()

    def picture(self, format: Format = "png", step: int = 0) -> bytes:
        """The picture as a file's bytes. As PNG or JPEG, the answer to a photo is drawn into that photo.

        An explanation has a picture for each `step`, from 0, and an HTML page holds them all.
        """
        return self._picture(format, step)

    def save(self, file: _files.FileName, step: int = 0) -> None:
        """Writes the picture, in the format of the file's extension."""
        if self._recipe().was_read_from(Path(file)):
            raise FileExistsError(f"{file} is the input, and will not be overwritten")
        _files.write(file, self._picture(Path(file).suffix.lstrip(".").lower(), step))

    def _picture(self, format: str, step: int) -> bytes:
        for file in itertools.islice(self._recipe().files(format), step, None):
            return file
        raise ValueError(f"there is no picture of step {step}" if step else "this result has no picture")

    def _repr_html_(self) -> str:
        import html

        captions = self._captions()
        parts = [
            f'<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{html.escape(repr(self))}</pre>'
        ]
        # The words are still worth showing where a picture would be too large to draw.
        with contextlib.suppress(InvalidPuzzle, OSError):
            for image, caption in zip(self._images(), itertools.chain(captions, itertools.repeat(""))):
                parts.append(f"<p>{html.escape(caption)}</p>{image}" if caption else image)
        if len(captions) > _MOST_IN_A_NOTEBOOK:
            parts.append(f'<p>.save("steps.html") writes all {len(captions)} steps.</p>')
        return "\n".join(parts)

    def _images(self) -> Iterator[str]:
        import base64

        recipe = self._recipe()
        is_photo = isinstance(recipe.input, bytes) and _native.is_picture(recipe.input)
        for file in itertools.islice(recipe.files("jpg" if is_photo else "svg"), _MOST_IN_A_NOTEBOOK):
            media = "jpeg" if is_photo else "svg+xml"
            if not is_photo and len(file) > _LARGEST_INLINE_SVG:
                return
            source = f"data:image/{media};base64,{base64.b64encode(file).decode()}"
            yield f'<img style="max-width: 100%; max-height: 28em" alt="The puzzle" src="{source}">'
