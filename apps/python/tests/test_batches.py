"""Many puzzles in one call."""

import itertools

import numpy as np
import pytest

import unriddle
from common import IMPOSSIBLE, SAMPLES, SMALL, SMALL_SOLUTION, command

# No solution, a broken rule, many solutions, and so few givens that the line could be a maze's.
ODD = ["12345678." + "." * 8 + "9" + "." * 63, "22" + "." * 79, "2" + "." * 80, "1" + "." * 80]


@pytest.fixture(scope="module")
def made():
    return unriddle.generate("sudoku", 50, seed=1, grade="easy")


def cells(line):
    return [int(cell) for cell in line.replace(".", "0")]


def line_of(puzzle):
    return puzzle.puzzle.removeprefix("sudoku").replace("/", "")


@pytest.mark.parametrize("threads", [None, 1, 3])
def test_an_array_is_solved_in_order(made, threads):
    puzzles = np.array([cells(line) for line in [*map(line_of, made), *ODD]])
    solutions = np.array([cells("".join(one.solution)) for one in made] + [[0] * 81] * len(ODD))
    order = np.random.default_rng(1).integers(len(puzzles), size=9001)
    assert np.array_equal(unriddle.solve_array(puzzles[order], threads=threads), solutions[order])


def test_an_array_keeps_its_shape(made):
    grids = np.array([cells(line_of(one)) for one in made], float).reshape(-1, 9, 9)
    assert unriddle.solve_array(grids)[7].tolist() == made[7].values
    assert unriddle.solve_array(np.zeros((0, 81), np.uint8)).shape == (0, 81)


@pytest.mark.parametrize(
    ("dtype", "value"), [(np.uint8, 10), (int, 257), (int, -1), (float, 1.5), (float, np.nan)]
)
def test_a_bad_value_is_named_with_its_place(made, dtype, value):
    puzzles = np.array([cells(line_of(made[0]))] * 5000, dtype)
    puzzles[4500, 17] = value
    with pytest.raises(unriddle.InvalidPuzzle, match="cell 17 of puzzle 4500"):
        unriddle.solve_array(puzzles)
    with pytest.raises(unriddle.InvalidPuzzle, match="shape"):
        unriddle.solve_array(puzzles[0])


def test_lines_are_those_of_the_command(made):
    texts = [*map(line_of, made), *ODD[:3], SMALL, "cube/R U", "maze/S0E", "é" + "." * 80] * 100
    printed = command(
        "unriddle", "solve", "--lines", input="\n\n".join(texts) + "\n", encoding="utf-8"
    ).stdout
    assert unriddle.solve_lines(iter(texts)) == printed.splitlines()
    assert unriddle.solve_lines(f"{text}\r\n" for text in texts) == printed.splitlines()
    # The command passes over prose, but here each text has its answer.
    assert unriddle.solve_lines(["é" * 81]) == ["invalid"]


def test_each_text_gets_one_line(made):
    # Together these are as long as three bare lines.
    assert (
        unriddle.solve_lines([f"{line_of(made[0])}\n{line_of(made[1])}", "?" * 40, "?" * 40])
        == ["invalid"] * 3
    )
    texts = ["", "# a comment", f"{SMALL}\n{SMALL}", str(SAMPLES / "sudoku.txt"), SMALL]
    assert unriddle.solve_lines(texts) == ["invalid"] * 4 + ["".join(SMALL_SOLUTION)]
    assert unriddle.solve_lines([]) == []
    with pytest.raises(TypeError, match="iterable of texts"):
        unriddle.solve_lines(SMALL)


def test_a_bad_puzzle_does_not_stop_a_batch():
    sources = [SMALL, "sudoku/44", "missing.txt", [[1, -1]], SAMPLES / "queens.png", IMPOSSIBLE]
    statuses = [answer.status for answer in unriddle.batch(unriddle.solve, sources * 5)]
    assert statuses == ["ok", "invalid", "invalid", "invalid", "ok", "unsolvable"] * 5


def test_a_batch_takes_an_array_a_text_or_a_file(made, tmp_path):
    lines = [line_of(one) for one in made]
    (tmp_path / "many").write_text("\n".join(lines))
    for puzzles in (made, np.array(list(map(cells, lines))), "\n".join(lines), tmp_path / "many"):
        grades = unriddle.batch(unriddle.grade, puzzles, kind="sudoku", threads=2)
        assert [(grade.id, grade.rating) for grade in grades] == [(one.id, one.rating) for one in made]


def test_a_batch_is_lazy_but_its_mistakes_are_not():
    assert next(unriddle.batch(unriddle.count, itertools.repeat(SMALL))).count == 1
    with pytest.raises(TypeError, match="no option"):
        unriddle.batch(unriddle.solve, [], colour=1)
    with pytest.raises(TypeError, match="takes a verb"):
        unriddle.batch(unriddle.generate, [])
    with pytest.raises(FileNotFoundError):
        unriddle.batch(unriddle.solve, "missing.txt")


def test_a_batch_answers_each_scenario():
    scenarios = "version 1\n0\tm\t3\t2\t0\t0\t2\t0\t2\n0\tm\t3\t2\t0\t1\t0\t0\t1\n"
    answers = unriddle.batch(unriddle.solve, "maze/S00/00E", scenarios=scenarios)
    assert [(one.from_, one.to, one.cost) for one in answers] == [((0, 0), (0, 2), 2), ((1, 0), (0, 0), 1)]


def test_a_title_holds_for_the_lines_below_it():
    line = ".....64.5...345.27..42.....6.25....9..1...2..4....27.1.....15..15.697...2.74....."
    [solution] = unriddle.solve_lines([line])
    # More lines than one lot holds, so that a whole lot lies under the title.
    lines = [f"{line} (tough)", "Anti-knight Sudoku", *[line] * 9000, "Classic Sudoku", line]
    assert unriddle.solve_lines(lines) == [solution, *["invalid"] * 9002, solution]
    statuses = [answer.status for answer in unriddle.batch(unriddle.solve, ["Killer", line, "Tuesday", line])]
    assert statuses == ["invalid", "invalid", "invalid", "ok"]
