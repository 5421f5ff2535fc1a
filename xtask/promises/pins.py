"""Holds an interface to its list in the folder `promises`."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def hold(name: str, found: Iterable[str], root: Path = ROOT) -> None:
    """Exits unless the lines are those listed. A line may go once the changelog gives it as code.

    `UPDATE_DOCS=1` brings the list up to date, but forgives no break.
    """
    path = root / "promises" / f"{name}.txt"
    promised, present = set(path.read_text(encoding="utf-8").splitlines()), set(found)
    announced = set(re.findall(r"`([^`\n]+)`", (root / "CHANGELOG.md").read_text(encoding="utf-8")))
    if broken := promised - present - announced:
        heading = (
            f"These lines of promises/{path.name} no longer hold. Mend them, or list them in CHANGELOG.md:"
        )
        sys.exit("\n  ".join([heading, *sorted(broken)]))
    if "UPDATE_DOCS" in os.environ:
        path.write_bytes("".join(f"{line}\n" for line in sorted(present)).encode())
    elif new := present - promised:
        heading = f"promises/{path.name} lacks these. Hide them, or promise them with UPDATE_DOCS=1:"
        sys.exit("\n  ".join([heading, *sorted(new)]))
