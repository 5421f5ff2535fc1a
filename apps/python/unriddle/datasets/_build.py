"""Takes a dataset from its settings, or from wherever an earlier run stopped, to its manifest."""

from __future__ import annotations

import itertools
from collections import Counter
from pathlib import Path
from typing import Any

from .._titles import Titles
from . import _cluster, _rows, _settings, _tasks
from ._folder import Folder
from ._manifest import Manifest
from ._settings import SPLITS, Progress, Settings

_LINES_TRIED = 100


def build(
    path: Path,
    settings: Settings,
    source: Path | None,
    scheduler: str | None,
    workers: int | None,
    progress: Progress | None,
) -> Manifest:
    folder = Folder(path)
    _cluster.refuse_nonsense(scheduler, workers)
    folder.refuse_others(settings)
    if not folder.is_whole():
        _try_out(settings, source)
        job = _tasks.Job(folder, settings, source, _tasks.bucket_count(settings))
        with _cluster.connected(scheduler, workers) as client:
            folder.begin(settings)
            _run_stages(client, job, progress)
        folder.write_json(folder.manifest, _manifest(folder, settings))
    folder.tidy()
    return Manifest._of(folder.read_json(folder.manifest))


def _try_out(settings: Settings, source: Path | None) -> None:
    """Bad settings fail here, before they have claimed the folder."""
    if source is None:
        _rows.generated(settings, _settings.indices(settings, 0)[:1])
    else:
        with source.open("rb") as file:
            fault = _rows.fault_at_the_start(settings, list(itertools.islice(file, _LINES_TRIED)))
        if fault is not None:
            raise ValueError(f"{source}: {fault}")


def _run_stages(client: Any, job: _tasks.Job, progress: Progress | None) -> None:
    parts = range(_settings.parts(job.settings))
    starts = _starts(job.source, job.settings["shard_size"]) if job.source else [()] * len(parts)
    stages: list[tuple[Any, str, list[tuple[Any, ...]]]] = [
        (_tasks.make, "made", [(part, *start) for part, start in zip(parts, starts)]),
        (_tasks.sift, "repeats.npy", [(bucket,) for bucket in range(job.buckets)]),
        (_tasks.publish, "published", [(part,) for part in parts]),
    ]
    for task, mark, tasks in stages:
        left = [numbers for numbers in tasks if not job.folder.piece(mark, numbers[0]).exists()]
        _cluster.run(client, task, job, left, len(tasks), progress)


def _starts(source: Path, size: int) -> list[tuple[Any, ...]]:
    """For each run of so many lines: where it starts, and the titles in force wherever they change."""
    starts: list[tuple[int, dict[int, bytes]]] = []
    titles, offset, in_force = Titles(), 0, b""
    with source.open("rb") as file:
        for index, line in enumerate(file):
            before, in_force = in_force, titles.over(line)
            if index % size == 0:
                starts.append((offset, {}))
            if in_force != before or index % size == 0:
                starts[-1][1][index] = in_force
            offset += len(line)
    return list(starts)


def _manifest(folder: Folder, settings: Settings) -> dict[str, Any]:
    receipts = [
        folder.read_json(folder.piece("published", part)) for part in range(_settings.parts(settings))
    ]
    shards = [shard for receipt in receipts for shard in receipt["shards"]]
    dropped: Counter[str] = Counter()
    for receipt in receipts:
        dropped.update(receipt["dropped"])
    rows = {split: sum(shard["rows"] for shard in shards if shard["split"] == split) for split in SPLITS}
    return {"settings": settings, "rows": rows, "dropped": dropped, "shards": shards}
