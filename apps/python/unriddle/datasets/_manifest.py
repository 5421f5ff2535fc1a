"""What a finished dataset says of itself."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from .._record import Record


class Shard(Record):
    """A Parquet file, by its path within the dataset's folder."""

    file: str
    split: str
    rows: int
    bytes: int
    sha256: str


class Manifest(Record):
    """The content of _manifest.json. `rows` is by split, and `dropped` by reason."""

    _parts: ClassVar[dict[str, type[Record]]] = {"shards": Shard}
    _shown = ("rows", "dropped")

    settings: dict[str, Any]
    rows: dict[str, int]
    dropped: dict[str, int]
    shards: Sequence[Shard]
