"""Writing files that appear whole or not at all."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, Union

FileName = Union[str, "os.PathLike[str]"]


@contextlib.contextmanager
def atomically(name: FileName) -> Iterator[BinaryIO]:
    """Opens a draft that becomes the file on success."""
    path = Path(name)
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if error.filename == str(draft):
            raise type(error)(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        draft.unlink(missing_ok=True)


def write(name: FileName, content: bytes) -> None:
    with atomically(name) as file:
        file.write(content)
