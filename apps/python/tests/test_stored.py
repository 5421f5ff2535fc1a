"""What users stored with the first release opens whole. Those files never change."""

import json
import pickle
import shutil

import pyarrow.parquet as pq
import pytest

import unriddle
from common import ROOT, SMALL, SMALL_SOLUTION, command, content
from unriddle import datasets
from unriddle.datasets import _tasks  # noqa: F401  (notes the real generators before a test changes one)

STORED = ROOT / "promises/stored/1"


def lines(name):
    return (STORED / name).read_text(encoding="utf-8").splitlines()


def ids(source):
    return [reading.id for reading in unriddle.batch(unriddle.read, source)]


def test_the_text_form_has_the_same_puzzles_and_ids():
    readings = list(unriddle.batch(unriddle.read, STORED / "puzzles.txt"))
    assert [reading.puzzle for reading in readings] == lines("puzzles.txt")
    assert [reading.id for reading in readings] == lines("ids.txt")


@pytest.mark.parametrize("name", ["generated.jsonl", "book.jsonl"])
def test_json_lines_read_back(name):
    assert ids(STORED / name) == [json.loads(line)["id"] for line in lines(name)]


def test_a_table_reads_back():
    assert ids(STORED / "generated.csv") == ids(STORED / "generated.jsonl") != []


def test_a_plan_is_followed():
    made = unriddle.book(STORED / "plan.toml")
    assert sorted(listing.kind for listing in made.puzzles) == ["dice", "maze", "sudoku"]


def test_a_robot_is_planned_for():
    assert unriddle.solve("cube/U", robot=STORED / "robot.toml").actions == ["ccw"]


def test_a_config_is_followed(tmp_path):
    assert (
        command("unriddle", "generate", "maze", "--config", STORED / "config.txt", cwd=tmp_path).returncode
        == 0
    )
    maze = unriddle.Maze(tmp_path / "maze.hex")
    assert (maze.rows, maze.columns, maze.exits) == (15, 20, [(14, 19)])


def test_a_dataset_stands_under_a_later_version(tmp_path, monkeypatch):
    monkeypatch.setattr("unriddle._native.VERSION", "99.0.0")
    folder = shutil.copytree(STORED / "dataset", tmp_path / "dataset")
    manifest = datasets.generate(folder, "sudoku", 3, size=6, split=(1, 0, 0), progress=pytest.fail)
    table = pq.read_table(folder / manifest.shards[0].file).to_pydict()
    assert ids(table["puzzle"]) == table["id"] and len(table["id"]) == 3


def test_a_dataset_is_never_grown_or_mended_by_another_generator(tmp_path):
    folder = shutil.copytree(STORED / "dataset", tmp_path / "dataset")
    with pytest.raises(FileExistsError, match="made by version 1 of the sudoku generator"):
        datasets.generate(folder, "sudoku", 5, size=6, split=(1, 0, 0))
    assert content(folder) == content(STORED / "dataset")
    (folder / "train/part-00000.parquet").unlink()
    with pytest.raises(FileExistsError, match="made by version 1 of the sudoku generator"):
        datasets.generate(folder, "sudoku", 3, size=6, split=(1, 0, 0))


def test_a_dataset_is_grown_by_its_own_generator_and_keeps_its_columns(tmp_path, monkeypatch):
    (sudoku,) = (kind for kind in unriddle.kinds() if kind.name == "sudoku")
    monkeypatch.setattr(sudoku, "_generator", 1)
    folder = shutil.copytree(STORED / "dataset", tmp_path / "dataset")
    datasets.generate(folder, "sudoku", 5, size=6, split=(1, 0, 0), workers=1)
    grown = pq.read_table(folder)
    assert len(grown) == 5 and grown[:3] == pq.read_table(STORED / "dataset/train")
    assert len({pq.read_schema(shard) for shard in folder.rglob("*.parquet")}) == 1


def test_a_grown_mixture_stands_under_later_generators(tmp_path, monkeypatch):
    for kind in unriddle.kinds():
        monkeypatch.setattr(kind, "_generator", 99)
    folder = shutil.copytree(STORED.parent / "2/dataset", tmp_path / "dataset")
    datasets.generate(folder, "sudoku size=4 dice", 4, chat=True, split=(1, 0, 0), progress=pytest.fail)
    table = pq.read_table(folder).to_pydict()
    assert unriddle.reward(table["messages"], puzzle=table["puzzle"]) == [1] * 4


def test_pickles_load():
    answer, maze, cube = pickle.loads((STORED / "objects.pickle").read_bytes())
    assert (answer.puzzle, answer.solution) == (SMALL, SMALL_SOLUTION)
    assert answer.picture("png").startswith(b"\x89PNG")
    assert unriddle.solve(maze).length == 4
    assert cube.turned("U' R'").is_solved
