"""The kinds of puzzle and their options, as the engine lists them."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from keyword import iskeyword
from typing import ClassVar

from . import _native
from ._record import Record


class Option(Record):
    """One of a kind's own options. `name` is the command's flag."""

    _shown = ("name", "help", "choices")

    name: str
    help: str
    verbs: Sequence[str]
    choices: Sequence[str]
    is_switch: bool
    takes_file: bool

    @property
    def keyword(self) -> str:
        """Its name as a keyword argument."""
        return self.name.replace("-", "_") + ("_" if iskeyword(self.name) else "")


class Kind(Record):
    """A kind of puzzle. If it is read from several pictures together, `views` says what each shows."""

    _parts: ClassVar[dict[str, type[Record]]] = {"options": Option}
    _shown = ("name", "title", "example")

    name: str
    title: str
    example: str
    verbs: Sequence[str]
    views: Sequence[str]
    options: Sequence[Option]


@functools.cache
def kinds() -> Sequence[Kind]:
    """Every kind of puzzle, with its verbs and its own options."""
    return tuple(Kind._of(keys) for keys in _native.catalogue())


@functools.cache
def options_of(verb: str, kind: str | None = None) -> dict[str, Option]:
    """A verb's options by keyword, for one kind or for any."""
    meant = (known for known in kinds() if kind in (None, known.name))
    return {option.keyword: option for known in meant for option in known.options if verb in option.verbs}
