"""Mixtures of kinds, in the words that the engine reads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Union

from . import _requests
from ._errors import InvalidPuzzle

Kinds = Union[str, Sequence[Union[str, Mapping[str, Any]]]]
"""A kind, or a mixture: "sudoku grade=hard weight=3 maze", or a list of such texts or of dictionaries."""


def spelt(kinds: Kinds) -> str:
    components = [kinds] if isinstance(kinds, (str, Mapping)) else kinds
    words = [word for component in components for word in _words(component)]
    return " ".join(word if "=" in word else word.lower() for word in words)


def _words(component: str | Mapping[str, Any]) -> list[str]:
    if not isinstance(component, Mapping):
        return str(component).split()
    keywords = dict(component)
    if "kind" not in keywords:
        raise InvalidPuzzle(f"each component of a mixture needs a 'kind', unlike {component}", code="missing")
    kind, weight = keywords.pop("kind"), keywords.pop("weight", 1)
    request = _requests.build("generate", keywords)
    if shared := request.keys() - {"verb", "options"}:
        raise TypeError(f"{shared.pop()} is for the whole mixture, not for one component")
    options = {**request.get("options", {}), **({} if weight == 1 else {"weight": weight})}
    for name, value in options.items():
        if len(str(value).split()) != 1:
            advice = f"in a component, {name} must be one word: give it to the whole mixture"
            raise InvalidPuzzle(advice, code="bad-option")
    return [str(kind), *(f"{name}={value}" for name, value in options.items())]
