"""Datasets of graded puzzles as Parquet shards, made on a Dask cluster. Needs the extra `unriddle[dask]`."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from .._files import FileName
from .._requests import Value
from . import _settings
from ._manifest import Manifest, Shard
from ._settings import Progress

__all__ = ["Manifest", "Shard", "generate", "solve"]


def generate(
    folder: FileName,
    kind: str,
    count: int,
    *,
    seed: int = 0,
    first: int = 0,
    steps: bool = False,
    prompts: bool = False,
    split: Sequence[float] = _settings.USUAL_SPLIT,
    shard_size: int | None = None,
    scheduler: str | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
    **options: Value,
) -> Manifest:
    """Makes `count` puzzles from the index `first` of a seed, with the options of `unriddle.generate`.

    Repeats are dropped, so there may be fewer rows. `split` has the shares of train, validation and test.
    The work goes to the Dask `scheduler` at that address, or else to so many `workers` on this machine.
    `progress` is called with a stage's name, its tasks that are done, and all its tasks.
    """
    settings = _settings.of_new(kind, count, seed, first, options)
    settings.update(_settings.of_layout(count, steps, prompts, split, shard_size))
    return _run(folder, settings, None, scheduler, workers, progress)


def solve(
    folder: FileName,
    source: FileName,
    *,
    kind: str | None = None,
    steps: bool = False,
    prompts: bool = False,
    split: Sequence[float] = _settings.USUAL_SPLIT,
    shard_size: int | None = None,
    scheduler: str | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
    **options: Value,
) -> Manifest:
    """Solves and grades the puzzle on each line of a file, with the options of `unriddle.read`.

    A line that is no puzzle, has no solution, or is a grid with several, is left out and counted. The other
    arguments are those of `generate`.
    """
    settings = _settings.of_file(Path(source), kind, options)
    settings.update(_settings.of_layout(settings["count"], steps, prompts, split, shard_size))
    return _run(folder, settings, Path(os.path.abspath(source)), scheduler, workers, progress)


def _run(
    folder: FileName,
    settings: _settings.Settings,
    source: Path | None,
    scheduler: str | None,
    workers: int | None,
    progress: Progress | None,
) -> Manifest:
    try:
        from ._build import build
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"datasets need {error.name}: pip install 'unriddle[dask]'") from None
    if "://" in str(folder):
        raise ValueError(
            f"{folder} is an address, and a dataset needs a folder that every worker has mounted"
        )
    return build(Path(os.path.abspath(folder)), settings, source, scheduler, workers, progress)
