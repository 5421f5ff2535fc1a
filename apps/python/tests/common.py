"""What the tests share. They run against the installed package."""

import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path

import pytest

import unriddle

ROOT = Path(__file__).resolve().parents[3]
SAMPLES = ROOT / "samples"

SMALL = "sudoku/4.../..1./.3../...2"
SMALL_SOLUTION = ["4123", "3214", "2341", "1432"]
IMPOSSIBLE = "sudoku/12../..3./..../...."


def kinds_with(*verbs):
    """The kinds that answer all of these verbs."""
    return [kind for kind in unriddle.kinds() if set(verbs) <= set(kind.verbs)]


def command(name, *arguments, **options):
    """Runs one of the installed commands."""
    program = Path(sysconfig.get_path("scripts")) / name
    return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True, **options)


def python(*arguments, **options):
    """Runs Python, which must succeed, and gives what it printed. The time limit only catches a hang."""
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def code_of(call: Callable[[], object]) -> str:
    """The code of the InvalidPuzzle that a call raises."""
    with pytest.raises(unriddle.InvalidPuzzle) as raised:
        call()
    return raised.value.code
