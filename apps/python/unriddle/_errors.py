"""The package's one exception."""

from __future__ import annotations

from collections.abc import Sequence

from ._parts import Fault


class InvalidPuzzle(ValueError):
    """The input cannot be read or breaks the rules, or an option's value makes no sense for it."""

    __module__ = "unriddle"

    def __init__(self, message: str, faults: Sequence[Fault] = (), code: str = "syntax") -> None:
        super().__init__(message)
        self.code: str = code
        """What kind of thing is wrong. docs/command.md lists the codes."""
        self.faults: list[Fault] = list(faults)
        """Each thing that is wrong with the input, with its place."""
