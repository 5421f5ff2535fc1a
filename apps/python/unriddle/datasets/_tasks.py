"""The three stages that workers run. A task may be killed, or run twice at once, without harm.

1. `make` writes the rows of a part, which is a range of indices, and their ids in order.
2. `sift` reads one bucket of ids from every part, and lists the indices that repeat an earlier id.
3. `publish` writes a part without those, as a shard for each split.

So only ids cross between parts, and no process holds more than a bucket of them.
"""

from __future__ import annotations

import contextlib
import itertools
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from .. import _files, _native
from . import _rows, _settings
from ._folder import Folder
from ._settings import SPLITS, Settings

_IDS_IN_A_BUCKET = 4_000_000
_ROWS_AT_ONCE = 10_000
_LONG_ROWS_AT_ONCE = 1_000
# Ids are hashes, so their first 32 bits spread evenly over this.
_SPAN = 1 << 32


class Job(NamedTuple):
    folder: Folder
    settings: Settings
    source: Path | None
    buckets: int


def bucket_count(settings: Settings) -> int:
    return int(-(-settings["count"] // _IDS_IN_A_BUCKET))


def make(job: Job, part: int, offset: int = 0, titles: dict[int, bytes] | None = None) -> None:
    """With a source, the part's lines start at `offset`. `titles` has those in force from each index."""
    folder, settings, source, _ = job
    _refuse_a_stranger(job)
    indices, schema = _settings.indices(settings, part), _rows.schema(settings)
    size = _LONG_ROWS_AT_ONCE if settings["steps"] else _ROWS_AT_ONCE
    dropped: Counter[str] = Counter()
    ids, in_force = [], _in_force(titles or {}, indices)
    with contextlib.ExitStack() as stack:
        lines = stack.enter_context(source.open("rb")) if source else None
        if lines:
            lines.seek(offset)
        writer = _parquet(stack, folder, folder.piece("parquet", part), schema)
        for start in range(0, len(indices), size):
            some = indices[start : start + size]
            if lines:
                rows = _rows.solved(settings, dict(zip(some, zip(in_force, lines))), dropped)
            else:
                rows = _rows.generated(settings, some)
            writer.write_table(pa.Table.from_pylist(rows, schema))
            ids += [(int(row["id"][:16], 16), int(row["id"][16:], 16), row["index"]) for row in rows]
    _save(folder, folder.piece("ids.npy", part), np.array(sorted(ids), np.uint64).reshape(-1, 3).T)
    folder.write_json(folder.piece("made", part), dropped)


def _in_force(titles: dict[int, bytes], indices: range) -> Iterator[bytes]:
    latest = b""
    for index in indices:
        latest = titles.get(index, latest)
        yield latest


def sift(job: Job, bucket: int) -> None:
    folder, settings, _, buckets = job
    start, end = (number * 2**64 // buckets for number in (bucket, bucket + 1))
    slices = [
        _between(folder.piece("ids.npy", part), start, end) for part in range(_settings.parts(settings))
    ]
    high, low, index = np.concatenate(slices, axis=1)
    order = np.lexsort((index, low, high))
    high, low, index = high[order], low[order], index[order]
    repeats = index[1:][(high[1:] == high[:-1]) & (low[1:] == low[:-1])]
    _save(folder, folder.piece("repeats.npy", bucket), np.sort(repeats)[np.newaxis])


def publish(job: Job, part: int) -> None:
    folder, settings, _, buckets = job
    rows, receipt = folder.piece("parquet", part), folder.piece("published", part)
    if receipt.exists():
        return
    indices = _settings.indices(settings, part)
    slices = [_between(folder.piece("repeats.npy", n), indices.start, indices.stop) for n in range(buckets)]
    repeats = np.concatenate(slices, axis=1)[0].astype(np.int64)
    limits = [round(share * _SPAN) for share in itertools.accumulate(settings["split"][:-1])]
    names = {split: f"{split}/part-{part:05}.parquet" for split in SPLITS}
    counts: Counter[str] = Counter()
    with contextlib.ExitStack() as stack:
        reader, writers = stack.enter_context(pq.ParquetFile(rows)), {}
        for group in range(reader.num_row_groups):
            table = reader.read_row_group(group, use_threads=False)
            splits = np.searchsorted(limits, [int(id[:8], 16) for id in table["id"].to_pylist()], "right")
            is_first = ~np.isin(table["index"].to_numpy(), repeats)
            for number, split in enumerate(SPLITS):
                kept = table.filter(is_first & (splits == number))
                if len(kept) and split not in writers:
                    (folder.path / split).mkdir(exist_ok=True)
                    writers[split] = _parquet(stack, folder, folder.path / names[split], table.schema)
                if len(kept):
                    writers[split].write_table(kept)
                    counts[split] += len(kept)
    shards = [_shard(folder, names[split], split, counts[split]) for split in SPLITS if counts[split]]
    dropped = {**folder.read_json(folder.piece("made", part)), "duplicate": len(repeats)}
    folder.write_json(receipt, {"shards": shards, "dropped": dropped})
    rows.unlink(missing_ok=True)


def _refuse_a_stranger(job: Job) -> None:
    if job.settings["version"] != _native.VERSION:
        raise RuntimeError(f"a worker has Unriddle {_native.VERSION}, not {job.settings['version']}")
    for path in filter(None, (job.folder.order, job.source)):
        if not path.exists():
            raise FileNotFoundError(f"a worker cannot see {path}: every worker must have it at that path")
    job.folder.refuse_others(job.settings)


def _parquet(stack: contextlib.ExitStack, folder: Folder, path: Path, schema: Any) -> Any:
    """A writer whose file appears when the stack closes without an error."""
    file = stack.enter_context(_files.atomically(path, folder.work))
    return stack.enter_context(
        pq.ParquetWriter(file, schema, compression="zstd", use_dictionary=["kind", "grade", "rating"])
    )


def _save(folder: Folder, path: Path, array: Any) -> None:
    with _files.atomically(path, folder.work) as file:
        np.save(file, np.ascontiguousarray(array))


def _between(path: Path, start: int, end: int) -> Any:
    """Reads only those columns of a saved table whose first row, which is in order, lies in a range."""
    table = np.load(path, mmap_mode="r")
    first = np.searchsorted(table[0], np.uint64(start))
    return np.array(table[:, first : np.searchsorted(table[0], np.uint64(end - 1), "right")])


def _shard(folder: Folder, name: str, split: str, rows: int) -> dict[str, Any]:
    path = folder.path / name
    return {
        "file": name,
        "split": split,
        "rows": rows,
        "bytes": path.stat().st_size,
        "sha256": _settings.checksum(path),
    }
