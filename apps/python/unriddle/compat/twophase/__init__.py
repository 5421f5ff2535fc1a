"""Stands in for `twophase` of the package `RubikTwoPhase`."""

from . import solver
from .solver import solve, solveto

__all__ = ["solve", "solver", "solveto"]
