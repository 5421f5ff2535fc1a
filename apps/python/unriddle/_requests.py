"""From keyword arguments to the engine's requests."""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Mapping
from typing import Any, Union

from . import _inputs, _native
from ._catalogue import Option, kinds, options_of
from ._errors import InvalidPuzzle

Value = Union[float, _inputs.Source, None]
"""That of a kind's own option. None leaves it out."""

_WITH_INPUT = ("kind", "set")
_COMMON = {
    "solve": (*_WITH_INPUT, "all", "limit", "trace"),
    "count": (*_WITH_INPUT, "limit"),
    "check": (*_WITH_INPUT, "attempt", "why"),
    "hint": (*_WITH_INPUT, "attempt", "level", "all", "why_not"),
    "explain": (*_WITH_INPUT, "attempt"),
    "verify": ("kind", "attempt", "partial"),
    "generate": ("kind", "count", "seed", "first", "steps", "exclude", "practice"),
}
_SWITCHES = ("all", "trace", "why", "steps", "practice", "partial")
_PAIRS = {"size": "x", "rating": "-", "clues": "-", "aspect": ":"}
_MOST_THREADS = 1024


def build(verb: str, keywords: Mapping[str, Any]) -> dict[str, Any]:
    """The request for a verb. The keywords are those that all kinds share, and the kinds' own."""
    request: dict[str, Any] = {"verb": verb}
    for keyword, value in keywords.items():
        if keyword in _COMMON.get(verb, _WITH_INPUT):
            if value is not None:
                request[keyword] = _common(keyword, value)
        elif (option := options_of(verb).get(keyword)) is None:
            known = ", ".join(sorted(options_of(verb)))
            raise TypeError(f"{verb}() has no option {keyword!r}; the kinds' own are {known}")
        elif value is not None and not (option.is_switch and not value):
            request.setdefault("options", {})[option.name] = own(option, value)
    return request


def encoded(request: Mapping[str, Any]) -> bytes:
    return json.dumps(request).encode()


def with_views(request: dict[str, Any], views: int) -> dict[str, Any]:
    """Names the kind that is read from several pictures, which has no need to be said."""
    viewed = sorted((kind for kind in kinds() if kind.views), key=lambda kind: len(kind.views) != views)
    return {"kind": viewed[0].name, **request}


def own(option: Option, value: Any) -> str | list[int]:
    """An option's value as the command would be given it, or the content of the file that it names."""
    if option.is_switch:
        return json.dumps(bool(value))
    if isinstance(value, (tuple, list)) and not option.takes_file:
        return _PAIRS.get(option.name, ",").join(map(_spelt, value))
    if not option.takes_file:
        return _spelt(value)
    file = _inputs.as_bytes(str(value) if isinstance(value, int) else value)
    if _native.is_picture(file):
        return list(file)
    return _native.decode_text(file)


def _spelt(value: Any) -> str:
    """A float loses its rounding error."""
    return str(round(value, 9) if isinstance(value, float) else value)


def whole(keyword: str, value: Any, least: int = 0, most: int = 2**64 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{keyword} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise InvalidPuzzle(f"{keyword} must be from {least} to {most}, not {number}", code="bad-option")
    return number


def thread_count(threads: int | None) -> int | None:
    return None if threads is None else whole("threads", threads, 1, _MOST_THREADS)


def new_seed() -> int:
    """Short enough to retype."""
    return int.from_bytes(os.urandom(4), "big")


def ids(exclude: Any) -> list[str]:
    """The ids of results that have them, or the ids themselves."""
    is_one = isinstance(exclude, str) or hasattr(exclude, "id")
    found = [getattr(item, "id", item) for item in ([exclude] if is_one else exclude)]
    for item in found:
        if not isinstance(item, str) or len(item) != 32 or item.strip("0123456789abcdef"):
            raise InvalidPuzzle(
                f"exclude takes ids, or results that have one, not {item!r}", code="bad-option"
            )
    return found


def _common(keyword: str, value: Any) -> Any:
    if keyword in _SWITCHES:
        return bool(value)
    if keyword in ("kind", "why_not"):
        return str(value)
    if keyword == "set":
        return value.split(",") if isinstance(value, str) else [str(correction) for correction in value]
    if keyword == "attempt":
        file = _inputs.as_attempt(value)
        return file.decode() if file.isascii() else list(file)
    if keyword == "exclude":
        return ids(value)
    if keyword == "level":
        return whole(keyword, value, 1, 3)
    return whole(keyword, value)
