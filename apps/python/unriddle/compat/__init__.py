"""Stand-ins for other cube solvers: `from unriddle.compat import kociemba`, or `twophase`."""

from . import kociemba, twophase

__all__ = ["kociemba", "twophase"]
