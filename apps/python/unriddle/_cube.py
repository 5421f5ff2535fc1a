"""The model of a Rubik's cube."""

from __future__ import annotations

import re

from . import _asking, _native, _verbs
from ._errors import InvalidPuzzle
from ._inputs import Model, Source, as_input
from ._pictures import Drawn, Recipe

_FACES = ("U", "R", "F", "D", "L", "B")
# How sensor readings start.
_NESTED_LISTS = re.compile(rb"[\[(]\s*[\[(]")


class Cube(Model, Drawn):
    """A cube that can be solved, as it is held. It never changes, and every verb takes it.

    Faces are U, R, F, D, L and B. Colours are white, red, green, yellow, orange and blue.
    """

    def __init__(self, source: Source | None = None) -> None:
        """From a scramble, facelets, sensor readings or six photos; or solved, with white up.

        A scan with doubts is refused, since a cube cannot carry them.
        """
        _asking.refuse_doubts(source)
        input = None if source is None else as_input(source)
        text = input.decode(errors="replace") if isinstance(input, bytes) else None
        if input and (isinstance(input, list) or _native.is_picture(input) or _NESTED_LISTS.search(input)):
            reading = _verbs.read(input, kind="cube")
            _asking.refuse_doubts(reading)
            text = reading.colours or text
        self._cube = _native.Cube(text)

    def turned(self, moves: str) -> Cube:
        """The cube after moves such as "R U2 F' Rw M x"."""
        cube = type(self)()
        cube._cube = self._cube.turned(moves)
        return cube

    @property
    def is_solved(self) -> bool:
        return self._cube.is_solved()

    @property
    def facelets(self) -> str:
        """54 letters in Kociemba's order, each naming the face whose centre the sticker matches."""
        return self._cube.facelets()

    def face(self, face: str) -> list[list[str]]:
        """The colours of a face, as three rows."""
        if face not in _FACES:
            raise InvalidPuzzle(f"{face!r} is not a face: use {', '.join(_FACES)}", code="bad-option")
        stickers = self._cube.stickers()[9 * _FACES.index(face) :]
        return [stickers[row : row + 3] for row in (0, 3, 6)]

    def locate(self, *colours: str) -> tuple[str, ...] | None:
        """The face that each colour of a centre, an edge or a corner shows on. None if no piece has them."""
        faces = self._cube.locate(colours)
        return None if faces is None else tuple(faces)

    def _recipe(self) -> Recipe:
        return Recipe(b'{"verb": "draw"}', str(self).encode())

    def __str__(self) -> str:
        return "cube/" + "".join(colour[0] for colour in self._cube.stickers()).upper()

    def __repr__(self) -> str:
        return f"Cube({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cube) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[type[Cube], tuple[str]]:
        return type(self), (str(self),)
