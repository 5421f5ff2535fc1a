"""Datasets of graded puzzles as Parquet shards, made on a Dask cluster. Needs the extra `unriddle[dask]`."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .._files import FileName
from .._mixtures import Kinds
from .._requests import Value
from . import _settings
from ._manifest import Manifest, Shard
from ._settings import Progress

__all__ = ["Manifest", "Shard", "generate", "solve"]


def generate(
    folder: FileName,
    kind: Kinds,
    count: int,
    *,
    seed: int = 0,
    first: int = 0,
    steps: bool = False,
    prompts: bool = False,
    chat: bool = False,
    split: Sequence[float] = _settings.USUAL_SPLIT,
    shard_size: int | None = None,
    scheduler: str | None = None,
    workers: int | None = None,
    storage_options: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    **options: Value,
) -> Manifest:
    """Makes `count` puzzles from the index `first` of a seed, with the options of `unriddle.generate`.

    `folder` is a path, or an address such as "s3://bucket/name", which fsspec opens with `storage_options`.
    A higher `count` grows the dataset that is there. `chat` adds each worked solution as `messages`.
    Repeats are dropped, so there may be fewer rows. `split` has the shares of train, validation and test.
    The work goes to the Dask `scheduler` at that address, or else to so many `workers` on this machine.
    `progress` is called with a stage's name, its tasks that are done, and all its tasks.
    """
    with _extra():
        from ._build import build
        from ._storage import Address
    settings = _settings.of_new(kind, count, seed, first, options)
    settings.update(_settings.of_layout(steps, prompts, chat, split, shard_size))
    return build(Address.of(folder, storage_options), settings, None, scheduler, workers, progress)


def solve(
    folder: FileName,
    source: FileName,
    *,
    kind: str | None = None,
    steps: bool = False,
    prompts: bool = False,
    chat: bool = False,
    split: Sequence[float] = _settings.USUAL_SPLIT,
    shard_size: int | None = None,
    scheduler: str | None = None,
    workers: int | None = None,
    storage_options: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    **options: Value,
) -> Manifest:
    """Solves and grades the puzzle on each line of a file, with the options of `unriddle.read`.

    A line that is no puzzle, has no solution, or is a grid with several, is left out and counted. The other
    arguments are those of `generate`.
    """
    with _extra():
        from ._build import build
        from ._storage import Address
    lines = Address.of(source, storage_options)
    settings = _settings.of_file(lines, kind, options)
    settings.update(_settings.of_layout(steps, prompts, chat, split, shard_size))
    return build(Address.of(folder, storage_options), settings, lines, scheduler, workers, progress)


@contextlib.contextmanager
def _extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"datasets need {error.name}: pip install 'unriddle[dask]'") from None
