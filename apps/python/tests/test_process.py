"""Threads, signals, forks and the command. Each search here would take years, so none of this is a race."""

import os
import re
import signal
import subprocess
import sys
from importlib.metadata import distribution

import pytest

import unriddle
from common import IMPOSSIBLE, SAMPLES, SMALL, SMALL_SOLUTION, command, python

on_unix = pytest.mark.skipif(os.name != "posix", reason="needs signals and fork")

ENDLESS = [
    "unriddle.count('.' * 81)",
    "list(unriddle.batch(unriddle.count, ['.' * 81] * 9))",
    "unriddle.generate('sudoku', 10**12)",
    "unriddle.solve(unriddle.generate('cube', seed=1), improve=10**8)",
    "unriddle.solve_lines(itertools.repeat('2' + '.' * 80))",
]


@on_unix
@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_ends_a_search_and_its_threads(call):
    # The timer can only run if the search has released the GIL.
    script = f"""
import itertools, os, signal, threading, time, unriddle
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    is_busy = True
    while is_busy:
        before = time.process_time()
        time.sleep(0.2)
        is_busy = time.process_time() - before > 0.005
    print(unriddle.solve({SMALL!r}).solution)
"""
    assert python("-c", script) == f"{SMALL_SOLUTION}\n"


@on_unix
def test_a_forked_process_has_threads_of_its_own():
    script = f"""
import multiprocessing, unriddle
def work(_):
    many = unriddle.batch(unriddle.solve, "{SMALL}\\n" * 50)
    return len(list(many)), len(unriddle.generate("dice", 9)), unriddle.read({str(SAMPLES / "sudoku.jpg")!r})
expected = work(0)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map(work, [0]) == [expected])
"""
    assert python("-c", script) == "True\n"


def test_python_may_end_while_work_is_under_way():
    python("-c", "import unriddle; endless = unriddle.solve('.' * 81, all=True); next(endless)")


def test_the_command_comes_with_the_package():
    assert command("unriddle", "--version").stdout == f"unriddle {unriddle.__version__}\n"
    assert command("unriddle", "solve", "--lines", input=SMALL).stdout == "".join(SMALL_SOLUTION) + "\n"
    statuses = [command("unriddle", "solve", text).returncode for text in (SMALL, IMPOSSIBLE, "--nonsense")]
    assert statuses == [0, 1, 2]


@on_unix
def test_ctrl_c_ends_the_command():
    words = [sys.executable, "-m", "unriddle", "solve", "--all", "--lines", "." * 81]

    def restore():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(words, stdout=subprocess.PIPE, preexec_fn=restore) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert child.wait(600) == -signal.SIGINT


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a tag that PyPI refuses")
def test_the_wheel_has_a_tag_that_pypi_accepts():
    assert re.search("Tag: cp39-abi3-(many|musl)linux", distribution("unriddle").read_text("WHEEL"))
