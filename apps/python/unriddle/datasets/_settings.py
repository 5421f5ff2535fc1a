"""Everything that decides a dataset's content, as plain JSON. The cluster and the paths are no part of it."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Callable

from .. import _native, _requests

Settings = dict[str, Any]
Progress = Callable[[str, int, int], object]

SPLITS = ("train", "validation", "test")
USUAL_SPLIT = (0.9, 0.05, 0.05)

_BLOCK = 1 << 20
_MOST_PARTS = 100_000


def of_new(kind: str, count: int, seed: int, first: int, options: Mapping[str, Any]) -> Settings:
    if reserved := options.keys() & {"exclude"}:
        raise TypeError(f"a dataset has no option {reserved.pop()!r}")
    # A Parquet column of indices is signed.
    first = _requests.whole("first", first, 0, 2**62)
    return {
        "version": _native.VERSION,
        "kind": str(kind).lower(),
        "options": _requests.build("generate", options).get("options", {}),
        "seed": _requests.whole("seed", seed),
        "first": first,
        "count": _requests.whole("count", count, 1, 2**62),
    }


def of_file(source: Path, kind: str | None, options: Mapping[str, Any]) -> Settings:
    with source.open("rb") as file:
        if _native.is_picture(file.read(2048)):
            raise ValueError(f"{source} is a picture, and a dataset is made from a puzzle on each line")
        file.seek(0)
        lines = sum(1 for _ in file)
    if lines == 0:
        raise ValueError(f"{source} is empty")
    return {
        "version": _native.VERSION,
        "kind": kind and kind.lower(),
        "options": _requests.build("read", options).get("options", {}),
        "source_sha256": checksum(source),
        "first": 0,
        "count": lines,
    }


def of_layout(
    count: int, steps: bool, prompts: bool, split: Sequence[float], shard_size: int | None
) -> Settings:
    if len(split) != len(SPLITS) or not all(0 <= share < math.inf for share in split) or sum(split) == 0:
        raise ValueError(
            f"split has the shares of train, validation and test, such as (8, 1, 1), not {split}"
        )
    # Tens of tasks keep a small cluster busy, and ten thousand still suit a scheduler.
    usual = max(10 ** min(max(len(str(count)) - 3, 2), 5), math.ceil(count / _MOST_PARTS))
    size = usual if shard_size is None else _requests.whole("shard_size", shard_size, 1)
    if count > size * _MOST_PARTS:
        raise ValueError(f"shard_size {size} would make more than {_MOST_PARTS} shards")
    shares = [round(share / sum(split), 9) for share in split]
    return {"steps": bool(steps), "prompts": bool(prompts), "split": shares, "shard_size": size}


def parts(settings: Settings) -> int:
    return int(-(-settings["count"] // settings["shard_size"]))


def indices(settings: Settings, part: int) -> range:
    size, first = settings["shard_size"], settings["first"]
    return range(first + part * size, first + min((part + 1) * size, settings["count"]))


def checksum(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            digest.update(block)
    return digest.hexdigest()
