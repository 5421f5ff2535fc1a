"""Makes a graded dataset, and scores a model on its test split by grade. Needs unriddle[dask].

Run it as: python dataset.py FOLDER
"""

from __future__ import annotations

import sys
from collections import defaultdict
from pathlib import Path

import pyarrow.parquet as pq

import unriddle
from unriddle import datasets


def model(prompt: str) -> str:
    """Put your model in the place of this one, which solves the grid unless that is too hard."""
    grid = prompt.split("\n\n")[2]
    if unriddle.grade(grid).grade not in ("easy", "medium"):
        return "I give up."
    return "Here it is. <answer>{}</answer>".format("\n".join(unriddle.solve(grid).solution or ()))


def main(folder: Path) -> None:
    print(datasets.generate(folder, "sudoku", 500, seed=1, prompts=True, split=(8, 1, 1)))
    scores = defaultdict(list)
    for row in pq.read_table(folder / "test").sort_by("rating").to_pylist():
        scores[row["grade"]].append(unriddle.verify(row["puzzle"], model(row["prompt"])).correct)
    for grade, marks in scores.items():
        print(f"{grade}: {sum(marks)} of {len(marks)}")


# Each worker of a local cluster imports this file.
if __name__ == "__main__":
    main(Path(sys.argv[1]))
