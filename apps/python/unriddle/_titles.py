"""A title holds for the lines below it, even where each line is answered by itself."""

from __future__ import annotations

from . import _native

_CELLS = 81
# A longer line is a maze, of which no title says anything.
_LONGEST_LINE = 1 << 16


class Titles:
    """Follows the titles as lines go by."""

    def __init__(self) -> None:
        self._native = _native.Titles()
        self.in_force = b""

    def over(self, text: bytes) -> bytes:
        """Takes the next text, and gives the titles to put above it. A text of several lines stands alone."""
        line = text.strip()
        if not self.in_force and len(line) == _CELLS and line.replace(b".", b"0").isdigit():
            return b""
        if b"\n" in line or len(line) > _LONGEST_LINE or _native.is_picture(line[:64]):
            return b""
        self.in_force = self._native.after(line).encode()
        return self.in_force
