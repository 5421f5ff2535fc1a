"""A dataset's folder. Each task's last act is to write a file, so the files alone say what is left to do."""

from __future__ import annotations

import json
import re
import shutil
from pathlib import Path
from typing import Any, NamedTuple

from .. import _files
from . import _settings
from ._settings import Settings

# Pieces and drafts, which a run leaves if it is stopped before its order is written, or while it tidies.
_WORK_FILE = re.compile(r"\d{5,}\.(parquet|ids\.npy|made|repeats\.npy|published)|\.[0-9a-f]{16}\.tmp")


class Folder(NamedTuple):
    path: Path

    @property
    def manifest(self) -> Path:
        return self.path / "manifest.json"

    @property
    def work(self) -> Path:
        """Readers of Parquet folders pass over names that start with an underscore."""
        return self.path / "_work"

    @property
    def order(self) -> Path:
        """The settings of a run that is under way."""
        return self.work / "settings.json"

    def piece(self, name: str, number: int) -> Path:
        return self.work / f"{number:05}.{name}"

    def write_json(self, path: Path, content: Any) -> None:
        _files.write(path, json.dumps(content, indent=1, sort_keys=True).encode() + b"\n", self.work)

    def read_json(self, path: Path) -> Any:
        try:
            return json.loads(path.read_bytes())
        except ValueError as error:
            raise ValueError(f"{path} is damaged: {error}") from None

    def refuse_others(self, settings: Settings) -> None:
        """Fails unless the folder is new, empty, or a dataset with these settings."""
        if self.work.exists():
            self._refuse_other_work()
        if self.manifest.exists():
            manifest = self.read_json(self.manifest)
            if not isinstance(manifest, dict) or not {"settings", "shards"} <= manifest.keys():
                raise FileExistsError(f"{self.manifest} is not the manifest of a dataset: use another folder")
            # A finished dataset stands under any later version. Only unfinished work must not mix two.
            earlier = {**manifest["settings"], "version": settings["version"]}
        elif self.order.exists():
            earlier = self.read_json(self.order)
        elif self.path.exists() and any(entry != self.work for entry in self.path.iterdir()):
            raise FileExistsError(f"{self.path} is not empty, and holds no dataset: use another folder")
        else:
            return
        differences = [
            f"{key} is {earlier.get(key)!r} there and {settings.get(key)!r} here"
            for key in sorted({*earlier, *settings})
            if earlier.get(key) != settings.get(key)
        ]
        if differences:
            raise FileExistsError(
                f"{self.path} holds a dataset with other settings: {'; '.join(differences)}"
            )

    def _refuse_other_work(self) -> None:
        """That folder is deleted at the end, so it must be one that a run left."""
        if self.order.exists():
            order = self.read_json(self.order)
            is_ours = isinstance(order, dict) and {"version", "shard_size"} <= order.keys()
        else:
            is_ours = all(_WORK_FILE.fullmatch(entry.name) for entry in self.work.iterdir())
        if not is_ours:
            raise FileExistsError(f"{self.work} is not the work of a dataset: move it, or use another folder")

    def is_whole(self) -> bool:
        """Whether there is a manifest, and every shard matches it."""
        return self.manifest.exists() and all(map(self.holds, self.read_json(self.manifest)["shards"]))

    def holds(self, shard: dict[str, Any]) -> bool:
        path = self.path / shard["file"]
        return path.is_file() and _settings.checksum(path) == str(shard["sha256"])

    def begin(self, settings: Settings) -> None:
        """Claims the folder, and forgets any part whose shards have been deleted since an earlier run."""
        if self.manifest.exists():
            # The dataset is damaged, and whatever its run left behind may be too.
            self.tidy()
        self.work.mkdir(parents=True, exist_ok=True)
        self.write_json(self.order, settings)
        self.manifest.unlink(missing_ok=True)
        for receipt in self.work.glob("*.published"):
            if not all((self.path / shard["file"]).exists() for shard in self.read_json(receipt)["shards"]):
                receipt.with_suffix(".made").unlink(missing_ok=True)
                receipt.unlink()

    def tidy(self) -> None:
        shutil.rmtree(self.work, ignore_errors=True)
