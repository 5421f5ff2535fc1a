"""Tables of numbers whose rows are in groups, so that a reader fetches only its own group of each.

A file has the byte at which each group starts, and then the rows. All are 64-bit numbers.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ._storage import Address

_NUMBER = np.dtype("<u8")


def save(folder: Address, name: str, rows: Any, firsts: Sequence[int]) -> None:
    """The rows are in the order of their first column, and `firsts` has each group's least value there."""
    bounds = np.append(np.searchsorted(rows[:, 0], np.array(firsts, _NUMBER)), len(rows))
    offsets = (len(bounds) + bounds * rows.shape[1]) * _NUMBER.itemsize
    with (folder / name).written(folder) as file:
        file.write(offsets.astype(_NUMBER).tobytes() + rows.astype(_NUMBER).tobytes())


def load(folder: Address, names: Sequence[str], group: int, columns: int) -> Any:
    """The rows of one group, from all these files."""
    place = group * _NUMBER.itemsize
    heads = folder.read_each([(name, place, place + 2 * _NUMBER.itemsize) for name in names])
    spans = [(name, *np.frombuffer(head, _NUMBER).tolist()) for name, head in zip(names, heads)]
    # HTTP has no empty range.
    contents = folder.read_each([(name, start, end) for name, start, end in spans if start < end])
    return np.frombuffer(b"".join(contents), _NUMBER).reshape(-1, columns)
