"""A dataset's folder. Each task's last act is to write a file, so the files alone say what is left to do."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ._settings import SPLITS, Settings
from ._storage import Address

# Readers of Parquet folders pass over names that start with an underscore.
_MANIFEST = "_manifest.json"
_FIRST_RELEASES_MANIFEST = "manifest.json"
_WORK = "_work"
_ORDER = "settings.json"
# Pieces and drafts, which a run leaves if it is stopped before its settings are written, or while it tidies.
_WORK_FILE = re.compile(r"\d+-\d{5,}\.(parquet|ids|made|repeats|published)|\.[0-9a-f]{16}\.tmp")


class Folder(NamedTuple):
    path: Address

    @property
    def work(self) -> Address:
        return self.path / _WORK

    @property
    def pending_file(self) -> Address:
        """The settings of a run that is under way."""
        return self.work / _ORDER

    def write_json(self, path: Address, content: Any) -> None:
        with path.written(self.work) as file:
            file.write(json.dumps(content, indent=1, sort_keys=True).encode() + b"\n")

    def pending_settings(self) -> Any:
        return read_json(self.work, [_ORDER])[0]

    def contents(self) -> tuple[dict[str, Any] | None, Settings | None]:
        """Its manifest and its pending settings, where it has them. Fails if it holds something else."""
        with self.path.reached():
            names = self.path.names()
        pending = self._own_pending() if _WORK in names else None
        for name in (_MANIFEST, _FIRST_RELEASES_MANIFEST):
            if name in names:
                (manifest,) = read_json(self.path, [name])
                if not isinstance(manifest, dict) or not {"settings", "shards"} <= manifest.keys():
                    raise FileExistsError(
                        f"{self.path / name} is not the manifest of a dataset: use another folder"
                    )
                # The run may have been stopped while it tidied.
                return manifest, pending if pending and pending["count"] > manifest["settings"][
                    "count"
                ] else None
        if pending is None and names - {_WORK}:
            raise FileExistsError(f"{self.path} is not empty, and holds no dataset: use another folder")
        return None, pending

    def _own_pending(self) -> Settings | None:
        """The work folder is deleted at the end, so it must be one that a run left."""
        names = self.work.names()
        if _ORDER in names:
            pending = self.pending_settings()
            if isinstance(pending, dict) and {"version", "shard_size", "count"} <= pending.keys():
                return pending
        elif all(map(_WORK_FILE.fullmatch, names)):
            return None
        raise FileExistsError(f"{self.work} is not the work of a dataset: move it, or use another folder")

    def holds(self, shard: dict[str, Any]) -> bool:
        path = self.path / str(shard["file"])
        return path.exists() and path.measured()[1] == str(shard["sha256"])

    def begin(self, settings: Settings, is_afresh: bool) -> None:
        """Claims the folder, and forgets any part whose shards have been deleted since an earlier run."""
        self.work.make_folder()
        names = self.work.names() - {_ORDER}
        if is_afresh:
            for name in names:
                (self.work / name).remove()
            self.write_json(self.pending_file, settings)
            return
        receipts = sorted(name for name in names if name.endswith(".published"))
        present = {f"{split}/{name}" for split in SPLITS for name in (self.path / split).names()}
        for name, receipt in zip(receipts, read_json(self.work, receipts)):
            if not all(shard["file"] in present for shard in receipt["shards"]):
                (self.work / name.replace(".published", ".made")).remove()
                (self.work / name).remove()

    def disown(self) -> None:
        """Withdraws the manifest of a damaged dataset."""
        for name in (_FIRST_RELEASES_MANIFEST, _MANIFEST):
            (self.path / name).remove()

    def finish(self, manifest: dict[str, Any]) -> None:
        self.write_json(self.path / _MANIFEST, manifest)
        (self.path / _FIRST_RELEASES_MANIFEST).remove()

    def tidy(self) -> None:
        with contextlib.suppress(OSError):
            self.work.remove()


def read_json(folder: Address, names: Sequence[str]) -> list[Any]:
    contents = []
    for name, text in zip(names, folder.read_each([(name, None, None) for name in names])):
        try:
            contents.append(json.loads(text))
        except ValueError as error:
            raise ValueError(f"{folder / name} is damaged: {error}") from None
    return contents
