"""The benchmark's peer for letter dice: the count as a matrix permanent, by thewalrus.

For each puzzle on standard input, with as many dice as letters, prints the seconds spent and the count,
which is a floating-point number. Building the matrix and compiling the routine are not timed.
"""

import sys
from time import perf_counter

import numpy as np
from thewalrus import perm


def count(puzzle: str) -> tuple[float, float]:
    word, *dice = puzzle.removeprefix("dice ").split("/")
    matrix = np.array([[die.count(letter) for letter in word] for die in dice], dtype=np.float64)
    start = perf_counter()
    permanent = float(perm(matrix))
    return perf_counter() - start, permanent


if __name__ == "__main__":
    count("dice abcd/ab/bc/cd/da")
    for line in sys.stdin:
        print(*count(line.strip()), flush=True)
