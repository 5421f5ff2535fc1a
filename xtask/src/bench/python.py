"""Times the installed Python package. The argument is the command to compare it with."""

from __future__ import annotations

import functools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Callable

import numpy as np

import unriddle
from unriddle import datasets
from unriddle.datasets._cluster import connected

ROUNDS = 7
IN_BULK = 1_000_000
GRADED = 5000
CLUSTER_ROUNDS = 3
ROWS = 24_000


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def spread(figures: Sequence[float], decimals: int) -> str:
    median, least, most = (f"{rank(figures):,.{decimals}f}" for rank in (statistics.median, min, max))
    return f"{median} ({least} to {most})"


def compare(count: int, rounds: int, ways: dict[str, Callable[[], object]]) -> None:
    """The ways take turns, so that a busy moment slows them all."""
    rates = np.array([[count / seconds(work) for work in ways.values()] for _ in range(rounds)]).T
    for index, name in enumerate(ways):
        ratio = f"; {spread(rates[index] / rates[0], 2)} times the first" if index else ""
        print(f"  {name:30}{spread(rates[index], 0)}{ratio}")


def lines_of(puzzles: Sequence[unriddle.Generated]) -> list[str]:
    return [made.puzzle.removeprefix("sudoku").replace("/", "") for made in puzzles]


def one_call() -> None:
    lines = lines_of(unriddle.generate("sudoku", 200, seed=1, grade="easy")) * 20
    costs = [seconds(lambda: all(unriddle.solve(line).solution for line in lines)) for _ in range(ROUNDS)]
    print(f"\nOne call on an easy Sudoku, in µs: {spread([1e6 * cost / len(lines) for cost in costs], 1)}")


def batches(command: str, folder: Path) -> None:
    made, source, printed = unriddle.generate("sudoku", GRADED, seed=1), folder / "in.txt", folder / "out.txt"
    lines = lines_of(made) * (IN_BULK // GRADED)
    solutions = ["".join(puzzle.solution or ()) for puzzle in made] * (IN_BULK // GRADED)
    array, expected = (
        np.frombuffer("".join(texts).replace(".", "0").encode(), np.uint8).reshape(-1, 81) - ord("0")
        for texts in (lines, solutions)
    )

    def run(*words: str) -> None:
        with printed.open("wb") as file:
            subprocess.run([command, *words, source], stdout=file, check=True)

    print(f"\nSudokus solved a second on all cores, over {ROUNDS} runs of {IN_BULK}")
    source.write_text("\n".join(lines) + "\n")
    ways: dict[str, Callable[[], object]] = {
        "unriddle solve --lines": lambda: run("solve", "--lines"),
        "solve_array": lambda: unriddle.solve_array(array),
        "solve_lines": lambda: unriddle.solve_lines(lines),
    }
    compare(IN_BULK, ROUNDS, ways)
    assert printed.read_text().split() == unriddle.solve_lines(lines) == solutions
    assert np.array_equal(unriddle.solve_array(array), expected)

    print(f"\nSudokus graded a second on all cores, over {ROUNDS} runs of {GRADED}")
    source.write_text("\n".join(lines[:GRADED]) + "\n")
    ways = {
        "unriddle grade --json": lambda: run("grade", "--json"),
        "batch(grade, ...)": lambda: list(unriddle.batch(unriddle.grade, lines[:GRADED])),
    }
    compare(GRADED, ROUNDS, ways)


def rewards() -> None:
    made = unriddle.generate("sudoku", 500, seed=1) * 20
    puzzles, grids = [one.puzzle for one in made], ["\n".join(one.solution or ()) for one in made]
    thought = "<think>" + "In this box, 9 fits in only one cell, so r9c3 is 9. " * 40 + "</think>"
    slips = [grid[:-1] + grid[-2] for grid in grids]
    print(f"\nSudoku replies of 2 kB scored in a second of processor time, over {ROUNDS} runs of {len(made)}")
    for name, answers, partial in [
        ("right", grids, 0),
        ("wrong", slips, 0),
        ("wrong, with credit", slips, 1),
    ]:
        chats = [[{"role": "assistant", "content": f"{thought}<answer>{one}</answer>"}] for one in answers]
        reward, rates = unriddle.Reward(partial=partial, threads=1), []
        for _ in range(ROUNDS):
            start = time.process_time()
            scores = reward(completions=chats, puzzle=puzzles)
            rates.append(len(made) / (time.process_time() - start))
        assert {score == 1 for score in scores} == {answers is grids}
        print(f"  {name:30}{spread(rates, 0)}")


def dataset(folder: Path, scheduler: str, count: int, kind: str = "sudoku", **options: Any) -> float:
    """Makes one in a new folder, and gives its bytes a row."""
    manifest = datasets.generate(tempfile.mkdtemp(dir=folder), kind, count, scheduler=scheduler, **options)
    return sum(shard.bytes for shard in manifest.shards) / sum(manifest.rows.values())


def rate_on(workers: int, folder: Path) -> float:
    """Rows a second on a local cluster that has started, and whose workers have imported the package."""
    with connected(None, workers) as client:
        make = functools.partial(dataset, folder, client.scheduler.address)
        make(8, shard_size=1)
        return ROWS / seconds(lambda: make(ROWS, shard_size=ROWS // 48))


def clusters(folder: Path) -> None:
    one, two = np.array([[rate_on(1, folder), rate_on(2, folder)] for _ in range(CLUSTER_ROUNDS)]).T
    print(f"\nRows of a Sudoku dataset a second, over {CLUSTER_ROUNDS} runs of {ROWS}")
    print(f"  one worker {spread(one, 0)}; two {spread(two, 0)}, or {spread(two / one, 2)} times as many")
    with connected(None, 1) as client:
        dataset(folder, client.scheduler.address, 1)
        costs(folder, client)


def costs(folder: Path, client: Any) -> None:
    print("\nFor a row, the worker's processor time and the bytes; for a billion, core-hours and GB")
    orders: list[tuple[int, dict[str, Any]]] = [
        (3000, {"kind": "sudoku"}),
        (500, {"kind": "sudoku", "steps": True}),
        (500, {"kind": "sudoku", "grade": "hard"}),
        (3000, {"kind": "maze"}),
    ]
    for count, options in orders:
        (start,) = client.run(time.process_time).values()
        size = dataset(folder, client.scheduler.address, count, shard_size=count, split=(1, 0, 0), **options)
        (end,) = client.run(time.process_time).values()
        cost = (end - start) / count
        print(
            f"  {1e3 * cost:.2f} ms, {size:,.0f} bytes; {cost * 1e9 / 3600:,.0f} h, {size:,.0f} GB: {options}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        one_call()
        rewards()
        batches(sys.argv[1], Path(scratch))
        clusters(Path(scratch))
