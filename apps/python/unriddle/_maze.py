"""The model of a maze."""

from __future__ import annotations

from . import _native, _verbs
from ._inputs import Model, Source
from ._parts import Cell
from ._pictures import Drawn, Recipe
from ._requests import Value, whole

_SIDES = {
    "square": ("north", "east", "south", "west"),
    "hex": ("northeast", "east", "southeast", "southwest", "west", "northwest"),
}
_RING_SIDES = ("inward", "clockwise", "anticlockwise")
_LONGEST_REPR = 200


class Maze(Model, Drawn):
    """Cells with walls and passages between them, an entry and exits. Every verb takes it.

    A cell is (row, column), from 0; in a circle the row is the ring. In a matrix, a wall is no cell at all.
    """

    def __init__(self, source: Source, **options: Value) -> None:
        """From any input that `read` takes, with its options, such as `from_` and `to`."""
        self._maze = _native.Maze(_verbs.read(source, kind="maze", timeout=None, **options).puzzle or "")

    @classmethod
    def closed(
        cls,
        rows: int,
        columns: int = 0,
        *,
        grid: str = "square",
        entry: Cell | None = None,
        exit: Cell | None = None,
    ) -> Maze:
        """A maze with every wall standing, to carve. A circle has only `rows`, which are its rings.

        The entry and the exit are in the first and the last cell unless they are given.
        """
        entry, exit = (
            None if end is None else (whole("a row", end[0]), whole("a column", end[1]))
            for end in (entry, exit)
        )
        maze = cls.__new__(cls)
        maze._maze = _native.Maze.closed(grid, whole("rows", rows), whole("columns", columns), entry, exit)
        return maze

    @property
    def grid(self) -> str:
        """The shape of the cells: square, hex or circle."""
        return self._maze.shape()[0]

    @property
    def rows(self) -> int:
        return self._maze.shape()[1]

    @property
    def columns(self) -> int:
        """The width, or the cells in the outermost ring."""
        return self._maze.shape()[2]

    @property
    def entry(self) -> Cell:
        return self._maze.ends()[0]

    @property
    def exits(self) -> list[Cell]:
        return self._maze.ends()[1:]

    def cells(self) -> list[Cell]:
        """Every cell that is part of the maze, row by row."""
        return self._maze.cells()

    def neighbours(self, cell: Cell) -> dict[str, Cell]:
        """The cell on each side that has one, whether or not a wall is between."""
        return dict(self._maze.neighbours(cell))

    def passages(self, cell: Cell) -> dict[str, Cell]:
        """The cell that each open side leads to."""
        return dict(self._maze.passages(cell))

    def walls(self, cell: Cell) -> list[str]:
        """The sides that are closed, those on the border included."""
        passages = self.passages(cell)
        return [side for side in _SIDES.get(self.grid) or self._ring_sides(cell) if side not in passages]

    def open(self, cell: Cell, side: str) -> None:
        """Takes away the wall between a cell and its neighbour."""
        self._maze.set_side(cell, side, True)

    def close(self, cell: Cell, side: str) -> None:
        """Puts a wall between a cell and its neighbour."""
        self._maze.set_side(cell, side, False)

    def _ring_sides(self, cell: Cell) -> list[str]:
        outward = sorted(set(self.neighbours(cell)) - set(_RING_SIDES))
        return [*(_RING_SIDES if cell[0] else ()), *(outward or ["outward0"])]

    def _recipe(self) -> Recipe:
        return Recipe(b'{"verb": "draw"}', str(self).encode())

    def __contains__(self, cell: Cell) -> bool:
        return self._maze.contains(cell)

    def __str__(self) -> str:
        return self._maze.text()

    def __repr__(self) -> str:
        if self.rows * self.columns <= _LONGEST_REPR:
            return f"Maze({str(self)!r})"
        return (
            f"<Maze: {self.grid}, {self.rows} rows by {self.columns}, from {self.entry} to {self.exits[0]}>"
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and str(self) == str(other)

    def __reduce__(self) -> tuple[type[Maze], tuple[str]]:
        return type(self), (str(self),)
