"""The stages that workers run. A task may be killed, or run twice at once, without harm.

1. `make` writes the rows of a part, which is a range of indices, and their ids in order. When a dataset
   grows, `recall` writes the ids of a part that it already has.
2. `sift` reads one bucket of ids from every part, and lists the indices that repeat an earlier id.
3. `publish` writes a part without those, as a shard for each split.

So only ids cross between parts, and no process holds more than a bucket of them.
"""

from __future__ import annotations

import contextlib
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from .. import _native
from .._catalogue import kinds
from . import _groups, _rows, _settings
from ._folder import Folder, read_json
from ._settings import SPLITS, Settings
from ._storage import Address

EDITION = (_native.VERSION, {kind.name: kind._generator for kind in kinds()})
"""What every process of a run must have in common."""

_IDS_IN_A_BUCKET = 4_000_000
_ROWS_AT_ONCE = 10_000
_LONG_ROWS_AT_ONCE = 1_000
# Ids are hashes, so their first 32 bits spread evenly over this.
_SPAN = 1 << 32
_FEW_VALUED = ["kind", "grade", "rating", "component", "split"]


class Job(NamedTuple):
    folder: Folder
    settings: Settings
    source: Address | None
    buckets: int
    edition: object = EDITION

    def piece(self, name: str, number: int) -> str:
        """A work file's name. With the count, a worker that outlives its run cannot upset the next."""
        return f"{self.settings['count']}-{number:05}.{name}"


def bucket_count(settings: Settings) -> int:
    return int(-(-settings["count"] // _IDS_IN_A_BUCKET))


def make(job: Job, part: int, offset: int = 0, titles: dict[int, bytes] | None = None) -> None:
    """With a source, the part's lines start at `offset`. `titles` has those in force from each index."""
    folder, settings = job.folder, job.settings
    _check_worker(job)
    indices, schema = _settings.indices(settings, part), _rows.schema(settings)
    size = _LONG_ROWS_AT_ONCE if _rows.needs_steps(settings) else _ROWS_AT_ONCE
    dropped: Counter[str] = Counter()
    ids, in_force = [], _in_force(titles or {}, indices)
    with contextlib.ExitStack() as stack:
        lines = stack.enter_context(job.source.open()) if job.source else None
        if lines:
            lines.seek(offset)
        writer = _parquet(stack, folder, folder.work / job.piece("parquet", part), schema)
        for start in range(0, len(indices), size):
            some = indices[start : start + size]
            if lines:
                rows = _rows.solved(settings, dict(zip(some, zip(in_force, lines))), dropped)
            else:
                rows = _rows.generated(settings, some)
            writer.write_table(pa.Table.from_pylist(rows, schema))
            ids += [(row["id"], row["index"]) for row in rows]
    _save_ids(job, part, ids)
    folder.write_json(folder.work / job.piece("made", part), dropped)


def _in_force(titles: dict[int, bytes], indices: range) -> Iterator[bytes]:
    latest = b""
    for index in indices:
        latest = titles.get(index, latest)
        yield latest


def recall(job: Job, part: int, shards: Sequence[str]) -> None:
    _check_worker(job)
    ids: list[tuple[str, int]] = []
    for name in shards:
        with (job.folder.path / name).open() as file:
            table = pq.ParquetFile(file).read(["id", "index"], use_threads=False)
        ids += zip(table["id"].to_pylist(), table["index"].to_pylist())
    _save_ids(job, part, ids)


def _save_ids(job: Job, part: int, ids: Iterable[tuple[str, int]]) -> None:
    rows = sorted((int(id[:16], 16), int(id[16:], 16), index) for id, index in ids)
    firsts = [bucket * 2**64 // job.buckets for bucket in range(job.buckets)]
    _groups.save(job.folder.work, job.piece("ids", part), np.array(rows, np.uint64).reshape(-1, 3), firsts)


def sift(job: Job, bucket: int) -> None:
    _check_worker(job)
    starts = _settings.starts(job.settings)
    pieces = [job.piece("ids", part) for part in range(len(starts))]
    high, low, index = _groups.load(job.folder.work, pieces, bucket, 3).T
    order = np.lexsort((index, low, high))
    high, low, index = high[order], low[order], index[order]
    repeats = index[1:][(high[1:] == high[:-1]) & (low[1:] == low[:-1])]
    _groups.save(job.folder.work, job.piece("repeats", bucket), np.sort(repeats)[:, np.newaxis], starts)


def publish(job: Job, part: int) -> None:
    _check_worker(job)
    folder = job.folder
    rows, receipt = (folder.work / job.piece(name, part) for name in ("parquet", "published"))
    pieces = [job.piece("repeats", bucket) for bucket in range(job.buckets)]
    repeats = _groups.load(folder.work, pieces, part, 1)[:, 0].astype(np.int64)
    try:
        counts = _write_shards(job, part, rows, repeats)
    except OSError:
        # Another worker has done this task meanwhile, and removed its rows.
        if receipt.exists():
            return
        raise
    shards = [_shard(folder, part, split, counts[split]) for split in SPLITS if counts[split]]
    (dropped,) = read_json(folder.work, [job.piece("made", part)])
    folder.write_json(receipt, {"shards": shards, "dropped": {**dropped, "duplicate": len(repeats)}})
    rows.remove()


def shard_name(part: int, split: str) -> str:
    return f"{split}/part-{part:05}.parquet"


def _write_shards(job: Job, part: int, rows: Address, repeats: Any) -> Counter[str]:
    folder, settings = job.folder, job.settings
    limits = [round(share * _SPAN) for share in itertools.accumulate(settings["split"][:-1])]
    counts: Counter[str] = Counter()
    with contextlib.ExitStack() as stack:
        reader, writers = pq.ParquetFile(stack.enter_context(rows.open())), {}
        for group in range(reader.num_row_groups):
            table = reader.read_row_group(group, use_threads=False)
            splits = np.searchsorted(limits, [int(id[:8], 16) for id in table["id"].to_pylist()], "right")
            is_first = ~np.isin(table["index"].to_numpy(), repeats)
            for number, split in enumerate(SPLITS):
                kept = table.filter(is_first & (splits == number))
                if not len(kept):
                    continue
                if settings["split_column"]:
                    kept = kept.append_column("split", pa.repeat(split, len(kept)))
                if split not in writers:
                    (folder.path / split).make_folder()
                    writers[split] = _parquet(
                        stack, folder, folder.path / shard_name(part, split), kept.schema
                    )
                writers[split].write_table(kept)
                counts[split] += len(kept)
    return counts


def _check_worker(job: Job) -> None:
    if job.edition != EDITION:
        raise RuntimeError(f"a worker has Unriddle {EDITION}, not {job.edition}")
    for path in filter(None, (job.folder.pending_file, job.source)):
        if not path.exists():
            raise FileNotFoundError(
                f"a worker cannot see {path}: give a path that every worker has mounted, "
                "or an address such as s3://bucket/name"
            )
    if job.folder.pending_settings() != job.settings:
        raise FileExistsError(f"another run with other settings has taken {job.folder.path}")


def _parquet(stack: contextlib.ExitStack, folder: Folder, path: Address, schema: Any) -> Any:
    """A writer whose file appears when the stack closes without an error."""
    file = stack.enter_context(path.written(folder.work))
    return stack.enter_context(pq.ParquetWriter(file, schema, compression="zstd", use_dictionary=_FEW_VALUED))


def _shard(folder: Folder, part: int, split: str, rows: int) -> dict[str, Any]:
    name = shard_name(part, split)
    size, sha256 = (folder.path / name).measured()
    return {"file": name, "split": split, "rows": rows, "bytes": size, "sha256": sha256}
