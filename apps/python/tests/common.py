"""What the tests share. They run against the installed package."""

import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import unriddle

ROOT = Path(__file__).resolve().parents[3]
SAMPLES = ROOT / "samples"

SMALL = "sudoku/4.../..1./.3../...2"
SMALL_SOLUTION = ["4123", "3214", "2341", "1432"]
IMPOSSIBLE = "sudoku/12../..3./..../...."
LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": "127.0.0.1:0",
    "worker_dashboard_address": "127.0.0.1:0",
}


def content(folder):
    """Each file below a folder, by its path."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def rows(folder, manifest):
    """A dataset's rows, in order."""
    tables = [(shard.split, pq.read_table(folder / shard.file)) for shard in manifest.shards]
    found = [{**row, "split": split} for split, table in tables for row in table.to_pylist()]
    return sorted(found, key=lambda row: row["index"])


def interrupt_at(last_stage, last=3):
    """A `progress` that presses Ctrl-C."""

    def interrupt(stage, done, total):
        if (stage, done) == (last_stage, min(last, total)):
            raise KeyboardInterrupt

    return interrupt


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
