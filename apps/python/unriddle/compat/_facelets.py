"""What the stand-ins share."""

from __future__ import annotations

from .._cube import Cube
from .._errors import InvalidPuzzle

_FACES = "URFDLB"


def cube_of(facelets: str) -> Cube:
    """Takes only Kociemba's own form, so that a bad scan is never read as a scramble or in another order."""
    if not isinstance(facelets, str):
        raise TypeError(f"a cube is a string of 54 facelets, not {type(facelets).__name__}")
    if len(facelets) != 54:
        raise InvalidPuzzle(f"this has {len(facelets)} facelets, but a cube has 54", code="shape")
    if strangers := sorted(set(facelets) - set(_FACES)):
        raise InvalidPuzzle(f"{strangers[0]!r} is not a facelet: use the faces {_FACES}")
    if facelets[4::9] != _FACES:
        raise InvalidPuzzle(f"the centres are {facelets[4::9]}, not {_FACES}", code="rule")
    return Cube(f"cube/{facelets}")
