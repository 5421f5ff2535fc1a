"""Books."""

import pickle
from collections import Counter

import pytest

import unriddle
from common import SAMPLES, SMALL, code_of, command


def test_a_book_is_that_of_the_command(tmp_path):
    flags = "--kind sudoku,maze --grade easy,medium --count 5 --seed 1 --title Ours --per-page 4 --hints"
    cover = ["--cover", tmp_path / "their-cover.pdf"]
    assert command("unriddle", "book", *flags.split(), "-o", tmp_path / "theirs.pdf", *cover).returncode == 0
    book = unriddle.book(
        kind=["sudoku", "maze"], grade="easy,medium", count=5, seed=1, title="Ours", per_page=4, hints=True
    )
    assert Counter(puzzle.kind for puzzle in book.puzzles) == {"sudoku": 3, "maze": 2}
    book.save(tmp_path / "ours.pdf", cover=tmp_path / "our-cover.pdf")
    assert (tmp_path / "our-cover.pdf").read_bytes() == cover[1].read_bytes()
    assert book.meets_kdp_rules
    assert (tmp_path / "ours.pdf").read_bytes() == (tmp_path / "theirs.pdf").read_bytes()
    assert pickle.loads(pickle.dumps(book)) == book


def test_pictures_are_named_by_keywords():
    picture = SAMPLES / "sudoku.jpg"
    book = unriddle.book(kind="dice", cover_picture=picture, page=[{"picture": picture}])
    assert b"/Image" in book.pdf
    assert b"/Image" in book.cover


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
    ("arguments", "code"),
    [
        ({}, "missing"),
        ({"kind": "chess"}, "bad-option"),
        ({"kind": "dice", "algorithm": "prim"}, "unknown-option"),
        ({"source": {"chapter": {"puzzles": []}}}, "bad-config"),
        ({"kind": "dice", "per_page": 3}, "bad-config"),
        ({"source": SAMPLES / "book.toml", "count": 3}, "conflict"),
    ],
)
def test_a_bad_book_says_why(arguments, code):
    assert code_of(lambda: unriddle.book(**arguments)) == code


@pytest.mark.parametrize(
    ("keywords", "words"), [({"titel": "x"}, "no option 'titel'"), ({"year": "x"}, "year: ")]
)
def test_a_bad_keyword_is_named(keywords, words):
    with pytest.raises(TypeError, match=words):
        unriddle.book(kind="dice", **keywords)


def test_python_values_serve_in_a_book(tmp_path):
    rows = [[4, 0, 0, 0], [0, 0, 1, 0], [0, 3, 0, 0], [0, 0, 0, 2]]
    book = unriddle.book(rows, trim=(6, 9))
    assert [listing.puzzle for listing in book.puzzles] == [SMALL]
    assert (
        unriddle.book({"chapter": [{"puzzles": [{"file": SAMPLES / "dice.txt"}]}]}).puzzles[0].kind == "dice"
    )
    with pytest.raises(ValueError, match=r"must end in \.pdf"):
        book.save(tmp_path / "book.png")


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_a_plan_may_have_another_encoding(tmp_path, encoding):
    plan = 'title = "Caf\xe9"\nseed = 1\n[[chapter]]\npuzzles = [{ kind = "dice", count = 1 }]'
    for name in (encoding, "utf-8"):
        (tmp_path / f"{name}.toml").write_text(plan, name)
    assert unriddle.book(tmp_path / f"{encoding}.toml") == unriddle.book(tmp_path / "utf-8.toml")
