"""Results as objects: their types, pickles and pictures."""

import io
import pickle
import sys
import types
from collections.abc import Sequence
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest
from PIL import Image

import unriddle
from common import IMPOSSIBLE, SAMPLES, SMALL, kinds_with, python


@pytest.fixture(scope="module")
def results():
    """Every verb on every kind, and the answers that have keys of their own."""
    found = [unriddle.generate(kind.name, seed=1, steps=True) for kind in kinds_with("generate", "explain")]
    for kind in unriddle.kinds():
        verbs = {"solve", "count", "read", "hint", "explain", "grade"} & set(kind.verbs)
        sample = SAMPLES / f"{kind.name}.txt"
        puzzle = sample if sample.exists() else kind.example
        found += [getattr(unriddle, verb)(puzzle) for verb in sorted(verbs)]
    return [
        *found,
        *unriddle.batch(unriddle.solve, ["sudoku/44../..../..../....", "sudoku/4?", IMPOSSIBLE]),
        unriddle.solve("sudoku/..../..../..../....", trace=True),
        unriddle.solve("cube/R U", robot="cubotino"),
        unriddle.solve(SAMPLES / "maze.jpg"),
        unriddle.check(SAMPLES / "started.jpg", why=True),
        unriddle.check("cube/R U F2 D'", "D F2 U R'"),
        unriddle.check("maze/S01/100/11E", "down"),
        unriddle.check("dice ab/ab/ba", "1 1"),
        unriddle.verify(SMALL, "no"),
    ]


def is_of_type(value, hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        return any(is_of_type(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is None:
        return isinstance(value, hint)
    if origin in (list, Sequence):
        return isinstance(value, origin) and all(is_of_type(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(is_of_type(item, parts[1]) for item in value.values())
    return isinstance(value, tuple) and len(value) == len(parts) and all(map(is_of_type, value, parts))


def wrong_types(record):
    hints = get_type_hints(type(record))
    for key in record.to_dict():
        value = getattr(record, key)
        if key not in hints or not is_of_type(value, hints[key]):
            yield f"{type(record).__name__}.{key} = {value!r:.60}"
        for part in value if isinstance(value, list) else ():
            yield from wrong_types(part) if hasattr(part, "to_dict") else ()


@pytest.mark.skipif(sys.version_info < (3, 10), reason="3.9 cannot evaluate the hints")
def test_every_key_is_declared_with_its_true_type(results):
    assert {wrong for result in [*results, *unriddle.kinds()] for wrong in wrong_types(result)} == set()


def test_the_stub_matches_the_native_module(tmp_path):
    python("-m", "mypy.stubtest", "unriddle._native", cwd=tmp_path)


def test_a_users_code_is_type_checked(tmp_path):
    calls = [
        "solve('').solution",
        "generate('maze', 2)",
        "batch(unriddle.grade, [''])",
        "solve('', all=True)",
    ]
    script = "import unriddle\n" + "".join(f"reveal_type(unriddle.{call})\n" for call in calls)
    revealed = python("-m", "mypy", "--strict", "-c", script, cwd=tmp_path).splitlines()
    for line, expected in zip(revealed, ["str]", "Generated]", "Difficulty]", "Answer]"]):
        assert expected in line


def test_results_pickle(results):
    for result in results:
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, repr(copy)) == (result, repr(result))
    assert results[0] != results[1]
    answer = unriddle.solve(SMALL)
    assert pickle.loads(pickle.dumps(answer)).picture("svg") == answer.picture("svg")
    with pytest.raises(unriddle.InvalidPuzzle) as raised:
        unriddle.solve("sudoku/44../..../..../....")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.faults) == (str(raised.value), raised.value.faults)


def test_a_repr_is_short_and_says_the_answer(results):
    assert repr(unriddle.solve(SMALL)) == (
        "Answer(kind='sudoku', status='ok', solution=['4123', '3214', '2341', '1432'], unique=True)"
    )
    assert max(len(repr(result)) for result in results) < 600


def test_a_notebook_shows_a_picture_of_all_but_the_invalid(results):
    for result in results:
        assert ("<img" in result._repr_html_()) == (result.status != "invalid"), result


def test_each_answer_has_its_own_picture():
    many = [
        unriddle.solve("sudoku/..../..../..../....", all=True, limit=3),
        unriddle.batch(unriddle.solve, "maze/S0E\n\nmaze/S00E\n\nmaze/S000E"),
        unriddle.batch(unriddle.grade, SAMPLES / "many-sudokus.txt"),
        unriddle.generate("maze", 3, size=4, seed=1),
    ]
    for results in map(list, many):
        assert len({result.picture("svg") for result in results}) == len(results) > 2
    steps = unriddle.explain(SMALL)
    assert steps.picture("svg", 0) != steps.picture("svg", 1)
    with pytest.raises(ValueError, match="no picture of step 99"):
        steps.picture(step=99)


def test_pictures_are_saved_whole(tmp_path):
    answer = unriddle.solve(SAMPLES / "sudoku.jpg")
    answer.save(tmp_path / "solved.JPG")
    assert Image.open(tmp_path / "solved.JPG").size == Image.open(SAMPLES / "sudoku.jpg").size
    made = unriddle.generate("starbattle", seed=1)
    assert unriddle.read(Image.open(io.BytesIO(made.picture()))).id == made.id
    with pytest.raises(ValueError, match="not a picture format"):
        answer.save(tmp_path / "solved.doc")
    with pytest.raises(FileNotFoundError, match=r"solved\.png"):
        answer.save(tmp_path / "missing" / "solved.png")
    assert [file.name for file in tmp_path.iterdir()] == ["solved.JPG"]


def test_a_result_is_true_only_if_what_was_asked_holds():
    unsolvable, started = "dice ab/ax/xy", "41../..1./.3../...2"
    for result in (
        unriddle.solve(SMALL),
        unriddle.count(SMALL),
        unriddle.read(SMALL),
        unriddle.grade(SMALL),
        unriddle.check(SMALL, unriddle.solve(SMALL)),
        unriddle.hint(SMALL, started),
        unriddle.generate("cube", moves=3),
    ):
        assert result, result
    for result in (
        unriddle.solve(unsolvable),
        unriddle.count(unsolvable),
        unriddle.check(SMALL, started),
        unriddle.check(SMALL, "42../..1./.3../...2"),
        unriddle.hint(SMALL, "42../..1./.3../...2"),
        unriddle.verify(SMALL, "no"),
        *(next(unriddle.batch(verb, ["4..4/..../..../...."])) for verb in (unriddle.read, unriddle.grade)),
    ):
        assert not result, result
