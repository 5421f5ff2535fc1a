"""JSON objects as Python objects."""

from __future__ import annotations

import reprlib
from typing import Any, ClassVar, TypeVar

_R = TypeVar("_R", bound="Record")

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 160
_BRIEF.maxlist = _BRIEF.maxtuple = 9


class Record:
    """Has the keys of a JSON object as attributes. One that the object lacks is None, or an empty tuple."""

    _parts: ClassVar[dict[str, type[Record]]] = {}
    """The class of the objects under each key that has a list of them."""
    _shown: ClassVar[tuple[str, ...]] = ()
    """The keys that `repr` shows, if not all."""

    @classmethod
    def _of(cls: type[_R], keys: dict[str, Any]) -> _R:
        for key in keys.keys() & cls._parts.keys():
            keys[key] = [cls._parts[key]._of(part) for part in keys[key]]
        record = cls.__new__(cls)
        record.__dict__ = keys
        return record

    def _keys(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if not key.startswith("_")}

    def to_dict(self) -> dict[str, Any]:
        """The keys as plain values, which `json.dumps` takes."""
        return {key: _plain(value) for key, value in self._keys().items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and type(self) is type(other) and self._keys() == other._keys()

    def __repr__(self) -> str:
        keys = self._keys()
        shown = (
            f"{key}={_brief(keys[key])}" for key in self._shown or keys if keys.get(key) not in (None, [])
        )
        return f"{type(self).__name__}({', '.join(shown)})"


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.to_dict() if isinstance(value, Record) else value


def _brief(value: Any) -> str:
    if isinstance(value, list) and len(value) > 2 and isinstance(value[0], Record):
        return f"[{_BRIEF.repr(value[0])}, and {len(value) - 1} more]"
    # Python refuses to write very long numbers.
    if isinstance(value, int) and value.bit_length() > 10_000:
        return f"<a number of {value.bit_length()} bits>"
    return _BRIEF.repr(value)
