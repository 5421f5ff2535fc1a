"""Takes a dataset from its settings, or from wherever an earlier run stopped, to its manifest."""

from __future__ import annotations

import itertools
from collections import Counter
from pathlib import Path
from typing import Any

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
    offsets = _offsets(job.source, job.settings["shard_size"]) if job.source else [0] * len(parts)
    stages: list[tuple[Any, str, list[tuple[int, ...]]]] = [
        (_tasks.make, "made", list(zip(parts, offsets))),
        (_tasks.sift, "repeats.npy", [(bucket,) for bucket in range(job.buckets)]),
        (_tasks.publish, "published", [(part,) for part in parts]),
    ]
    for task, mark, tasks in stages:
        left = [numbers for numbers in tasks if not job.folder.piece(mark, numbers[0]).exists()]
        _cluster.run(client, task, job, left, len(tasks), progress)


def _offsets(source: Path, lines: int) -> list[int]:
    """Where each run of so many lines starts."""
    with source.open("rb") as file:
        return list(itertools.islice(itertools.accumulate(map(len, file), initial=0), 0, None, lines))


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
