"""The benchmark's models for OR-Tools CP-SAT.

For each puzzle on standard input, prints the seconds spent solving, and the answer as `solve --lines` gives
it. Building the model is not timed.
"""

import sys
from collections.abc import Callable
from itertools import combinations, groupby, product
from math import isqrt, prod
from time import perf_counter

from ortools.sat.python import cp_model

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"

Cells = list[list[cp_model.IntVar]]


def lines(cells: Cells) -> Cells:
    return cells + [list(column) for column in zip(*cells, strict=True)]


def latin_square(model: cp_model.CpModel, rows: list[str]) -> Cells:
    def cell(given: int) -> cp_model.IntVar:
        return model.new_int_var(given or 1, given or len(rows), "")

    cells = [[cell(SYMBOLS.index(symbol)) for symbol in row] for row in rows]
    for line in lines(cells):
        model.add_all_different(line)
    return cells


def sudoku(model: cp_model.CpModel, rows: list[str], _stars: int) -> Cells:
    clues, cells = clues_and_square(model, rows)
    size, listed = len(cells), {kind: words for kind, *words in clues}
    height = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    places = list(product(range(size), repeat=2))
    groups = listed.get("regions") or [
        "".join(SYMBOLS[r - r % height + c * height // size] for c in range(size)) for r in range(size)
    ]
    for name in sorted({groups[r][c] for r, c in places}):
        model.add_all_different(cells[r][c] for r, c in places if groups[r][c] == name)
    if "diagonals" in listed:
        model.add_all_different(row[index] for index, row in enumerate(cells))
        model.add_all_different(row[-1 - index] for index, row in enumerate(cells))
    for top, left in product((1, 5) if "windows" in listed else (), repeat=2):
        model.add_all_different(cell for row in cells[top : top + 3] for cell in row[left : left + 3])
    for _, total, *names in (clue for clue in clues if clue[0] == "cage"):
        distinct_sum(model, named(cells, names), int(total))
    return cells


def distinct_sum(model: cp_model.CpModel, cells: list[cp_model.IntVar], total: int) -> None:
    model.add_all_different(cells)
    model.add(sum(cells) == total)


def star_battle(model: cp_model.CpModel, rows: list[str], stars: int) -> Cells:
    cells = [[model.new_bool_var("") for _ in row] for row in rows]
    places = list(product(range(len(rows)), repeat=2))
    regions = [[cells[r][c] for r, c in places if rows[r][c] == name] for name in sorted(set("".join(rows)))]
    for unit in lines(cells) + regions:
        model.add(sum(unit) == stars)
    for r, c in product(range(len(rows) - 1), repeat=2):
        model.add_at_most_one(cells[r][c : c + 2] + cells[r + 1][c : c + 2])
    return cells


def skyscrapers(model: cp_model.CpModel, rows: list[str], _stars: int) -> Cells:
    cells = latin_square(model, [row[1:-1] for row in rows[1:-1]])
    starts = [row[0] for row in rows[1:-1]] + list(rows[0][1:-1])
    ends = [row[-1] for row in rows[1:-1]] + list(rows[-1][1:-1])
    views = lines(cells) + [line[::-1] for line in lines(cells)]
    for clue, view in zip(starts + ends, views, strict=True):
        if clue == ".":
            continue
        tallest, seen = view[0], [model.new_bool_var("") for _ in view[1:]]
        for height, is_seen in zip(view[1:], seen, strict=True):
            model.add(height > tallest).only_enforce_if(is_seen)
            model.add(height < tallest).only_enforce_if(~is_seen)
            before, tallest = tallest, model.new_int_var(1, len(view), "")
            model.add_max_equality(tallest, [before, height])
        model.add(sum(seen) == int(clue) - 1)
    return cells


def clue_lines(rows: list[str]) -> list[list[str]]:
    return [row.split() for row in rows if row[0].islower()]


def clues_and_square(model: cp_model.CpModel, rows: list[str]) -> tuple[list[list[str]], Cells]:
    clues = clue_lines(rows)
    return clues, latin_square(model, rows[len(clues) :])


def named(cells: Cells, names: list[str]) -> list[cp_model.IntVar]:
    return [cells[int(name[1]) - 1][int(name[3]) - 1] for name in names]


def makes(label: str, values: tuple[int, ...]) -> bool:
    target, top = int(label.rstrip("+-x:")), max(values)
    results = {
        "+": sum(values) == target,
        "-": 2 * top - sum(values) == target,
        "x": prod(values) == target,
        ":": top * top == target * prod(values),
    }
    return results.get(label[-1], any(results.values()))


def calcudoku(model: cp_model.CpModel, rows: list[str], _stars: int) -> Cells:
    clues, cells = clues_and_square(model, rows)
    for _, label, *names in clues:
        if label.endswith("+"):
            model.add(sum(named(cells, names)) == int(label[:-1]))
        else:
            fillings = product(range(1, len(cells) + 1), repeat=len(names))
            model.add_allowed_assignments(
                named(cells, names), [values for values in fillings if makes(label, values)]
            )
    return cells


def futoshiki(model: cp_model.CpModel, rows: list[str], _stars: int) -> Cells:
    clues, cells = clues_and_square(model, rows)
    for _, *names in clues:
        smaller, larger = named(cells, names)
        model.add(smaller < larger)
    return cells


def kakuro(model: cp_model.CpModel, rows: list[str], _stars: int) -> Cells:
    def cell(word: str) -> cp_model.IntVar:
        return model.new_int_var(1, 9, word) if word == "." else model.new_int_var(0, 0, word)

    cells = [[cell(word) for word in row.split()] for row in rows]
    for index, line in enumerate(lines(cells)):
        total = ""
        for is_open, group in groupby(line, lambda cell: cell.name == "."):
            run = list(group)
            if not is_open:
                total = run[-1].name.split("\\")[index < len(cells)]
            elif total:
                distinct_sum(model, run, int(total))
    return cells


def binary(model: cp_model.CpModel, rows: list[str], _stars: int) -> Cells:
    clues = clue_lines(rows)
    cells = [[model.new_int_var(sign == "1", sign != "0", "") for sign in row] for row in rows[len(clues) :]]
    for line in lines(cells):
        model.add(sum(line) == len(line) // 2)
        for start in range(len(line) - 2):
            model.add_linear_constraint(sum(line[start : start + 3]), 1, 2)
    for kind, *names in clues:
        if kind == "distinct":
            for parallel in (cells, lines(cells)[len(cells) :]):
                numbers = [sum(cell * 2**place for place, cell in enumerate(line)) for line in parallel]
                for one, other in combinations(numbers, 2):
                    model.add(one != other)
        else:
            first, second = named(cells, names)
            model.add(first == second if kind == "same" else first != second)
    return cells


def nonogram(model: cp_model.CpModel, rows: list[str], _stars: int) -> Cells:
    (_, *across), (_, *down) = clue_lines(rows)
    cells = [[model.new_bool_var("") for _ in down] for _ in across]
    for line, clue in zip(lines(cells), across + down, strict=True):
        # A state for each filled cell, and for each gap, which may go on.
        states = [0] + [value for run in map(int, clue.split(",")) if run for value in [1] * run + [0]]
        moves = [(state, value, state + 1) for state, value in enumerate(states[1:])]
        moves += [(state, 0, state) for state, value in enumerate(states) if value == 0]
        model.add_automaton(line, 0, sorted({max(len(states) - 2, 0), len(states) - 1}), moves)
    return cells


MODELS: dict[str, Callable[[cp_model.CpModel, list[str], int], Cells]] = {
    "sudoku": sudoku,
    "starbattle": star_battle,
    "skyscrapers": skyscrapers,
    "calcudoku": calcudoku,
    "futoshiki": futoshiki,
    "kakuro": kakuro,
    "binary": binary,
    "nonogram": nonogram,
}
OTHER_SYMBOLS = {"starbattle": ".*", "kakuro": "#123456789", "binary": "01", "nonogram": ".#"}


def answer(puzzle: str) -> tuple[float, str]:
    size = isqrt(len(puzzle))
    bare = ["sudoku", *(puzzle[start : start + size] for start in range(0, len(puzzle), size))]
    header, *rows = puzzle.split("/") if "/" in puzzle else bare
    kind, _, stars = header.partition(" ")
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    cells = [cell for row in MODELS[kind](model, rows, int(stars or 0)) for cell in row]
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0

    def solve() -> tuple[float, bool]:
        start = perf_counter()
        is_solved = solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        return perf_counter() - start, is_solved

    first, is_solved = solve()
    if not is_solved:
        return first, "none"
    values = [solver.value(cell) for cell in cells]
    differences = [model.new_bool_var("") for _ in cells]
    for cell, value, differs in zip(cells, values, differences, strict=True):
        model.add(cell != value).only_enforce_if(differs)
        model.add(cell == value).only_enforce_if(~differs)
    model.add_bool_or(differences)
    second, has_another = solve()
    symbols = OTHER_SYMBOLS.get(kind, SYMBOLS)
    return first + second, "multiple" if has_another else "".join(symbols[value] for value in values)


if __name__ == "__main__":
    for line in sys.stdin:
        print(*answer(line.strip()), flush=True)
