"""Stands in for `twophase.solver` of the package `RubikTwoPhase`."""

from __future__ import annotations

from typing import Any

from ... import _verbs
from ..._cube import Cube
from ..._errors import InvalidPuzzle
from .._facelets import cube_of

__all__ = ["solve", "solveto"]

_QUARTERS = {"": "1", "2": "2", "'": "3"}
# To promise fewer turns the engine would build a large table, which a few seconds do not repay.
_SHORTEST_GOAL = 16
# Two phases never take more, so the first solution will do.
_ANY_LENGTH = 30


def solve(cubestring: str, max_length: int = 20, timeout: float = 3) -> str:
    """Text such as "U1 R3 (2f)", or one that starts with "Error" if the cube is invalid.

    It returns once it has `max_length` turns or fewer, or after `timeout` seconds with the best so far.
    """
    try:
        cube = cube_of(cubestring)
    except InvalidPuzzle as error:
        return f"Error: {error}."
    return _manoeuvre(cube, None, max_length, timeout)


def solveto(cubestring: str, goalstring: str, max_length: int = 20, timeout: float = 3) -> str:
    """As `solve`, to another position. An error starts with "first cube Error" or "second cube Error"."""
    cubes = []
    for ordinal, facelets in (("first", cubestring), ("second", goalstring)):
        try:
            cubes.append(cube_of(facelets))
        except InvalidPuzzle as error:
            return f"{ordinal} cube Error: {error}."
    return _manoeuvre(cubes[0], cubes[1], max_length, timeout)


def _manoeuvre(cube: Cube, goal: Cube | None, max_length: int, timeout: float) -> str:
    # The first solution is waited for, whatever the time.
    answer = _verbs.solve(cube, pattern=goal, max_length=_ANY_LENGTH)
    if len((answer.moves or "").split()) > max_length and not answer.optimal and timeout > 0:
        effort: dict[str, Any] = (
            {"max_length": max_length} if max_length >= _SHORTEST_GOAL else {"improve": min(timeout, 1e9)}
        )
        shorter = _verbs.solve(cube, all=False, pattern=goal, timeout=timeout, **effort)
        answer = answer if shorter.moves is None else shorter
    turns = [move[0] + _QUARTERS[move[1:]] for move in (answer.moves or "").split()]
    return " ".join([*turns, f"({len(turns)}f)"])
