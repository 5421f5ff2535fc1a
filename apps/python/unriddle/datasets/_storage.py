"""Files on a disk or at any address that fsspec knows, which appear whole or not at all."""

from __future__ import annotations

import contextlib
import hashlib
import io
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, BinaryIO, NamedTuple

import fsspec
from fsspec.implementations.local import LocalFileOpener

from .._files import FileName

_BLOCK = 1 << 20


class Address(NamedTuple):
    """A file or a folder. `options` may hold keys, so they are never shown or stored."""

    url: str
    options: Mapping[str, Any]

    @classmethod
    def of(cls, name: FileName, options: Mapping[str, Any] | None) -> Address:
        url = os.fspath(name)
        if "://" in url and set(url) & set("*?["):
            # fsspec would take it for a pattern, and move or delete the files of other folders.
            raise ValueError(f"{url} has *, ? or [, which an address must not")
        return cls(url.rstrip("/") if "://" in url else os.path.abspath(url), dict(options or {}))

    def __repr__(self) -> str:
        return self.url

    def __truediv__(self, name: str) -> Address:
        # In a chain such as simplecache::s3://a or zip://a::s3://b, the path is in the first link with one.
        before, mark, rest = self.url.partition("://")
        path, link, after = rest.partition("::")
        return self._replace(url=f"{before}{mark}{path}/{name}{link}{after}")

    def _located(self) -> tuple[Any, str]:
        if "://" not in self.url:
            return fsspec.filesystem("file"), self.url
        system, path = fsspec.url_to_fs(self.url, **self.options)
        # Other processes write here too.
        system.invalidate_cache()
        return system, path

    @contextlib.contextmanager
    def reached(self) -> Iterator[None]:
        """Turns the errors of a store's own client into an OSError with the address."""
        try:
            yield
        except (ImportError, ValueError, FileNotFoundError):
            raise
        except Exception as error:
            raise OSError(f"cannot read {self}: {error}") from error

    def exists(self) -> bool:
        system, path = self._located()
        return bool(system.exists(path))

    def names(self) -> set[str]:
        """What the folder holds, if it is there."""
        system, path = self._located()
        try:
            return {entry.rstrip("/").rpartition("/")[2] for entry in system.ls(path, detail=False)}
        except FileNotFoundError:
            return set()

    def make_folder(self) -> None:
        system, path = self._located()
        system.makedirs(path, exist_ok=True)

    def remove(self) -> None:
        system, path = self._located()
        with contextlib.suppress(FileNotFoundError):
            system.rm(path, recursive=True)

    def open(self) -> BinaryIO:
        system, path = self._located()
        # fsspec's own files copy a whole block for each line that is read.
        return io.BufferedReader(system.open(path, "rb"))

    def read_each(self, spans: Sequence[tuple[str, int | None, int | None]]) -> list[bytes]:
        """The bytes from a start to an end of some files in this folder, all asked for at once."""
        system, path = self._located()
        names, starts, ends = ([span[place] for span in spans] for place in range(3))
        contents: list[bytes] = system.cat_ranges([f"{path}/{name}" for name in names], starts, ends)
        for content in contents:
            if isinstance(content, Exception):
                raise content
        return contents

    def measured(self) -> tuple[int, str]:
        """The file's bytes and SHA-256."""
        size, digest = 0, hashlib.sha256()
        with self.open() as file:
            while block := file.read(_BLOCK):
                size += len(block)
                digest.update(block)
        return size, digest.hexdigest()

    @contextlib.contextmanager
    def written(self, scratch: Address) -> Iterator[BinaryIO]:
        """Opens a draft in `scratch` that becomes the file on success."""
        system, path = self._located()
        _, draft = (scratch / f".{os.urandom(8).hex()}.tmp")._located()
        with system.open(draft, "wb") as file:
            yield file
            if isinstance(file, LocalFileOpener):
                file.flush()
                os.fsync(file.fileno())
        system.mv(draft, path)
