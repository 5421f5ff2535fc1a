"""Books."""

import pickle
from collections import Counter

import pytest

import unriddle
from common import SAMPLES, SMALL, command


def test_a_book_is_that_of_the_command(tmp_path):
    flags = "--kind sudoku,maze --grade easy,medium --count 5 --seed 1 --title Ours --per-page 4 --hints"
    assert command("unriddle", "book", *flags.split(), "-o", tmp_path / "theirs.pdf").returncode == 0
    book = unriddle.book(
        kind=["sudoku", "maze"], grade="easy,medium", count=5, seed=1, title="Ours", per_page=4, hints=True
    )
    assert Counter(puzzle.kind for puzzle in book.puzzles) == {"sudoku": 3, "maze": 2}
    book.save(tmp_path / "ours.pdf")
    assert (tmp_path / "ours.pdf").read_bytes() == (tmp_path / "theirs.pdf").read_bytes()
    assert pickle.loads(pickle.dumps(book)) == book


def test_a_plan_is_a_file_or_a_dictionary():
    book = unriddle.book(SAMPLES / "book.toml", plain=True)
    assert (len(book.puzzles), book.seed) == (21, 1)
    plan = {"chapter": [{"puzzles": [{"kind": "dice", "count": 2}]}]}
    first = unriddle.book(plan, seed=1)
    second = unriddle.book(plan, seed=1, exclude=first.puzzles)
    assert len({puzzle.id for puzzle in [*first.puzzles, *second.puzzles]}) == 4


def test_a_book_of_your_own_puzzles():
    made = unriddle.generate("skyscrapers", size=4, seed=1)
    book = unriddle.book([SMALL, made, SAMPLES / "queens.png"], keep_order=True)
    assert [puzzle.kind for puzzle in book.puzzles] == ["sudoku", "skyscrapers", "starbattle"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({}, "no puzzles"),
        ({"kind": "chess"}, "not a kind"),
        ({"kind": "dice", "algorithm": "prim"}, "not an option of dice"),
        ({"kind": "dice", "titel": "x"}, "titel"),
        ({"kind": "dice", "per_page": 3}, "per-page is 3"),
        ({"source": SAMPLES / "book.toml", "count": 3}, "a plan says"),
    ],
)
def test_a_bad_book_says_why(arguments, words):
    with pytest.raises(unriddle.InvalidPuzzle, match=words):
        unriddle.book(**arguments)
