"""Everything that decides a dataset's content, as plain JSON. The cluster and the paths are no part of it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Callable

from .. import _mixtures, _native, _requests
from .._catalogue import kinds

if TYPE_CHECKING:
    from ._storage import Address

Settings = dict[str, Any]
Progress = Callable[[str, int, int], object]

SPLITS = ("train", "validation", "test")
USUAL_SPLIT = (0.9, 0.05, 0.05)

_MOST_PARTS = 100_000


def of_new(kind: _mixtures.Kinds, count: int, seed: int, first: int, options: Mapping[str, Any]) -> Settings:
    if reserved := options.keys() & {"exclude"}:
        raise TypeError(f"a dataset has no option {reserved.pop()!r}")
    # A Parquet column of indices is signed.
    first = _requests.whole("first", first, 0, 2**62)
    words = _mixtures.spelt(kind).split()
    return {
        "version": _native.VERSION,
        "generators": {
            known.name: known._generator for known in kinds() if set(known.varieties) & set(words)
        },
        "kind": " ".join(words),
        "options": _requests.build("generate", options).get("options", {}),
        "seed": _requests.whole("seed", seed),
        "first": first,
        "count": _requests.whole("count", count, 1, 2**62),
    }


def of_file(source: Address, kind: str | None, options: Mapping[str, Any]) -> Settings:
    with source.reached(), source.open() as file:
        if _native.is_picture(file.read(2048)):
            raise ValueError(f"{source} is a picture, and a dataset is made from a puzzle on each line")
        file.seek(0)
        lines = sum(1 for _ in file)
    if lines == 0:
        raise ValueError(f"{source} is empty")
    return {
        "version": _native.VERSION,
        "generators": {},
        "kind": kind and kind.lower(),
        "options": _requests.build("read", options).get("options", {}),
        "source_sha256": source.measured()[1],
        "first": 0,
        "count": lines,
    }


def of_layout(
    steps: bool, prompts: bool, chat: bool, split: Sequence[float], shard_size: int | None
) -> Settings:
    """A `shard_size` that is not given stays None, until it is known what the folder holds."""
    if len(split) != len(SPLITS) or not all(0 <= share < math.inf for share in split) or sum(split) == 0:
        raise ValueError(
            f"split has the shares of train, validation and test, such as (8, 1, 1), not {split}"
        )
    return {
        "steps": bool(steps),
        "prompts": bool(prompts),
        "chat": bool(chat),
        "split_column": True,
        "split": [round(share / sum(split), 9) for share in split],
        "shard_size": None if shard_size is None else _requests.whole("shard_size", shard_size, 1),
        "grown_from": [],
    }


def sized(settings: Settings) -> Settings:
    """With a shard size for the indices that are new."""
    count = settings["count"] - max((earlier["count"] for earlier in settings["grown_from"]), default=0)
    # Tens of tasks keep a small cluster busy, and ten thousand still suit a scheduler.
    usual = max(10 ** min(max(len(str(count)) - 3, 2), 5), math.ceil(count / _MOST_PARTS))
    size = settings["shard_size"] or usual
    if count > size * _MOST_PARTS:
        raise ValueError(f"shard_size {size} would make more than {_MOST_PARTS} shards")
    return {**settings, "shard_size": size}


def is_a_mixture(settings: Settings) -> bool:
    return " " in (settings["kind"] or "")


def _starts(settings: Settings) -> Iterator[range]:
    """The first index of each part, for each run that added to the dataset."""
    start = settings["first"]
    for run in (*settings["grown_from"], settings):
        yield range(start, settings["first"] + run["count"], run["shard_size"])
        start = settings["first"] + run["count"]


def parts(settings: Settings) -> int:
    return sum(map(len, _starts(settings)))


def starts(settings: Settings) -> list[int]:
    return [start for run in _starts(settings) for start in run]


def indices(settings: Settings, part: int) -> range:
    for run in _starts(settings):
        if part < len(run):
            break
        part -= len(run)
    return range(run[part], min(run[part] + run.step, run.stop))
