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
from distributed import Client, LocalCluster

import unriddle
from unriddle import datasets

ROUNDS = 7
IN_BULK = 1_000_000
GRADED = 1000
CLUSTER_ROUNDS = 3
ROWS = 3000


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


def cluster(workers: int) -> Any:
    addresses = dict.fromkeys(["dashboard_address", "worker_dashboard_address"], "127.0.0.1:0")
    return LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", **addresses)


def dataset(folder: Path, scheduler: str, count: int, kind: str = "sudoku", **options: Any) -> float:
    """Makes one in a new folder, and gives its bytes a row."""
    manifest = datasets.generate(tempfile.mkdtemp(dir=folder), kind, count, scheduler=scheduler, **options)
    return sum(shard.bytes for shard in manifest.shards) / sum(manifest.rows.values())


def clusters(folder: Path) -> None:
    with cluster(1) as one, cluster(2) as two:
        makers = [functools.partial(dataset, folder, started.scheduler_address) for started in (one, two)]
        # Each worker imports the package before it is timed.
        for make in makers:
            make(8, shard_size=1)
        print(
            f"\nRows of a Sudoku dataset a second on a running cluster, over {CLUSTER_ROUNDS} runs of {ROWS}"
        )
        runs = [functools.partial(make, ROWS, shard_size=ROWS // 12) for make in makers]
        compare(ROWS, CLUSTER_ROUNDS, {"one worker": runs[0], "two workers": runs[1]})

        with Client(one) as client:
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
        batches(sys.argv[1], Path(scratch))
        clusters(Path(scratch))
