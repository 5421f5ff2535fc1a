"""Takes a dataset from its settings, or from wherever an earlier run stopped, to its manifest."""

from __future__ import annotations

import itertools
from collections import Counter
from typing import Any

from .._titles import Titles
from . import _cluster, _growth, _rows, _settings, _tasks
from ._folder import Folder, read_json
from ._manifest import Manifest
from ._settings import SPLITS, Progress, Settings
from ._storage import Address

_LINES_TRIED = 100


def build(
    path: Address,
    asked: Settings,
    source: Address | None,
    scheduler: str | None,
    workers: int | None,
    progress: Progress | None,
) -> Manifest:
    folder = Folder(path)
    _cluster.refuse_nonsense(scheduler, workers)
    finished, pending = folder.contents()
    stored = _growth.completed(pending or (finished["settings"] if finished else asked), asked)
    is_new = not (pending or finished)
    settings = _settings.sized(asked) if is_new else _growth.continued(path, stored, asked, not pending)
    # What a damaged dataset's run left behind may be damaged too, so all of it is made again.
    kept = finished if finished and all(map(folder.holds, finished["shards"])) else None
    if kept is None or kept["settings"]["count"] < settings["count"]:
        _growth.refuse_other_generators(path, stored, asked)
        _try_out(settings, source)
        job = _tasks.Job(folder, settings, source, _tasks.bucket_count(settings))
        with _cluster.connected(scheduler, workers) as client:
            _cluster.check_installations(client)
            folder.begin(settings, is_afresh=not pending or finished is not kept)
            if finished is not kept:
                folder.disown()
            kept = _completed(client, job, kept, progress)
        folder.finish(kept)
    folder.tidy()
    return Manifest._of(kept)


def _try_out(settings: Settings, source: Address | None) -> None:
    """Bad settings fail here, before they have claimed the folder."""
    if source is None:
        _rows.generated(settings, _settings.indices(settings, 0)[:1])
    else:
        with source.open() as file:
            fault = _rows.fault_at_the_start(settings, list(itertools.islice(file, _LINES_TRIED)))
        if fault is not None:
            raise ValueError(f"{source}: {fault}")


def _completed(
    client: Any, job: _tasks.Job, kept: dict[str, Any] | None, progress: Progress | None
) -> dict[str, Any]:
    """Runs the stages, and gives the manifest. `kept` is that of the dataset which is being grown."""
    old = _settings.parts(_growth.completed(kept["settings"], job.settings)) if kept else 0
    parts = range(old, _settings.parts(job.settings))
    starts = _starts(job.source, job.settings["shard_size"]) if job.source else [()] * len(parts)
    files = {shard["file"] for shard in kept["shards"]} if kept else set()
    shards = [sorted(files & {_tasks.shard_name(part, split) for split in SPLITS}) for part in range(old)]
    stages: list[tuple[Any, str, list[tuple[Any, ...]]]] = [
        (_tasks.recall, "ids", list(enumerate(shards))),
        (_tasks.make, "made", [(part, *start) for part, start in zip(parts, starts)]),
        (_tasks.sift, "repeats", [(bucket,) for bucket in range(job.buckets)]),
        (_tasks.publish, "published", [(part,) for part in parts]),
    ]
    for task, mark, tasks in stages:
        done = job.folder.work.names()
        left = [numbers for numbers in tasks if job.piece(mark, numbers[0]) not in done]
        if tasks:
            _cluster.run(client, task, job, left, len(tasks), progress)
    receipts = read_json(job.folder.work, [job.piece("published", part) for part in parts])
    return _manifest(job.settings, [kept, *receipts] if kept else receipts)


def _starts(source: Address, size: int) -> list[tuple[Any, ...]]:
    """For each run of so many lines: where it starts, and the titles in force wherever they change."""
    starts: list[tuple[int, dict[int, bytes]]] = []
    titles, offset, in_force = Titles(), 0, b""
    with source.open() as file:
        for index, line in enumerate(file):
            before, in_force = in_force, titles.over(line)
            if index % size == 0:
                starts.append((offset, {}))
            if in_force != before or index % size == 0:
                starts[-1][1][index] = in_force
            offset += len(line)
    return list(starts)


def _manifest(settings: Settings, receipts: list[dict[str, Any]]) -> dict[str, Any]:
    shards = [shard for receipt in receipts for shard in receipt["shards"]]
    dropped: Counter[str] = Counter()
    for receipt in receipts:
        dropped.update(receipt["dropped"])
    rows = {split: sum(shard["rows"] for shard in shards if shard["split"] == split) for split in SPLITS}
    return {"settings": settings, "rows": rows, "dropped": dict(dropped), "shards": shards}
