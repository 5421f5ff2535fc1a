"""Reads, solves, explains and makes Sudoku and other grid puzzles, mazes, Rubik's cubes and letter dice.

>>> import unriddle
>>> unriddle.solve("4.../..1./.3../...2").solution
['4123', '3214', '2341', '1432']
"""

from ._batches import batch
from ._books import Book, book
from ._bulk import solve_array, solve_lines
from ._catalogue import Kind, Option, kinds
from ._cube import Cube
from ._errors import InvalidPuzzle
from ._maze import Maze
from ._native import VERSION as _VERSION
from ._parts import (
    Candidate,
    Correction,
    Fault,
    Instruction,
    Listing,
    Mistake,
    Placement,
    ProofLine,
    Question,
    Stage,
    Step,
    Use,
)
from ._quiz import prompt, verify
from ._results import Answer, Count, Difficulty, Explanation, Generated, Reading, Result, Review, Score
from ._reward import Reward, reward
from ._verbs import check, count, explain, generate, grade, hint, read, solve

__version__: str = _VERSION

__all__ = [
    "Answer",
    "Book",
    "Candidate",
    "Correction",
    "Count",
    "Cube",
    "Difficulty",
    "Explanation",
    "Fault",
    "Generated",
    "Instruction",
    "InvalidPuzzle",
    "Kind",
    "Listing",
    "Maze",
    "Mistake",
    "Option",
    "Placement",
    "ProofLine",
    "Question",
    "Reading",
    "Result",
    "Review",
    "Reward",
    "Score",
    "Stage",
    "Step",
    "Use",
    "batch",
    "book",
    "check",
    "count",
    "explain",
    "generate",
    "grade",
    "hint",
    "kinds",
    "prompt",
    "read",
    "reward",
    "solve",
    "solve_array",
    "solve_lines",
    "verify",
]
