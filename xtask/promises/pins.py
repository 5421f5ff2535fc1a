"""Holds an interface to its list in the folder `promises`."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def hold(name: str, found: Iterable[str]) -> None:
    """Exits unless the lines are those listed. `UPDATE_DOCS=1` adds new ones, and never takes one away."""
    path = ROOT / "promises" / f"{name}.txt"
    promised, present = set(path.read_text(encoding="utf-8").splitlines()), set(found)
    if broken := promised - present:
        sys.exit("\n  ".join([f"promises/{path.name} promises what is no longer there:", *sorted(broken)]))
    if new := present - promised:
        if "UPDATE_DOCS" not in os.environ:
            heading = f"promises/{path.name} lacks these. Hide them, or promise them with UPDATE_DOCS=1:"
            sys.exit("\n  ".join([heading, *sorted(new)]))
        path.write_bytes("".join(f"{line}\n" for line in sorted(present)).encode())
