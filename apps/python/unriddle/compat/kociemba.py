"""Stands in for the package `kociemba`."""

from __future__ import annotations

from .. import _verbs
from .._errors import InvalidPuzzle
from ._facelets import cube_of

__all__ = ["solve"]


def solve(cubestring: str, patternstring: str | None = None, max_depth: int = 24) -> str:
    """The moves, such as "R' D2 F", that solve a cube or reach a pattern. Any failure is a ValueError."""
    try:
        # The real package reads no further than 54 characters, and callers leave line ends on.
        cube = cube_of(cubestring[:54])
        pattern = None if patternstring is None else cube_of(patternstring[:54])
    except InvalidPuzzle as error:
        raise InvalidPuzzle(f"Error. Probably cubestring is invalid: {error}", code=error.code) from None
    answer = _verbs.solve(cube, pattern=pattern, max_length=max_depth)
    if answer.moves is None:
        raise ValueError(f"Error. No solution within max_depth: {answer.message}")
    return answer.moves
