"""The verbs, their options and their errors."""

import itertools
import json
import pickle
import random

import pytest

import unriddle
from common import IMPOSSIBLE, SAMPLES, SMALL, SMALL_SOLUTION, code_of, command, kinds_with

VERBS = ["solve", "count", "read", "hint", "explain", "grade"]
JOBS = [(kind, verb) for kind in unriddle.kinds() for verb in VERBS if verb in kind.verbs]


def printed(*words):
    objects = map(json.loads, command("unriddle", *words, "--json").stdout.splitlines())
    return [{**keys, "count": int(keys["count"])} if "count" in keys else keys for keys in objects]


def as_json(results):
    return [json.loads(json.dumps(result.to_dict())) for result in results]


@pytest.mark.parametrize(("kind", "verb"), JOBS, ids=lambda item: getattr(item, "name", item))
def test_results_have_the_keys_of_the_command(kind, verb):
    assert as_json([getattr(unriddle, verb)(kind.example)]) == printed(verb, kind.example)


@pytest.mark.parametrize("kind", [name for kind in kinds_with("generate") for name in kind.varieties])
def test_generate_makes_what_the_command_does(kind):
    made = unriddle.generate(kind, 2, seed=7, first=3)
    assert as_json(made) == printed("generate", kind, "--seed=7", "--first=3", "--count=2")
    assert unriddle.read(made[0]).id == made[0].id


def test_generate_takes_options_exclusions_and_a_new_seed():
    made = unriddle.generate("sudoku", size=6, grade="easy", minimal=False, steps=True)
    assert (made.grade, len(made.solution)) == ("easy", 6)
    assert made.steps[0].technique
    same = {"size": 6, "grade": "easy", "seed": made.seed}
    assert unriddle.generate("sudoku", **same).id == made.id
    assert unriddle.generate("sudoku", **same, exclude=[made]).id != made.id
    assert len({unriddle.generate("dice").seed for _ in range(3)}) > 1
    assert 3 <= unriddle.generate("sudoku", rating=(3, 4.4), seed=1).rating <= 4.4
    assert unriddle.generate("maze", size=(5, 3), from_=(0, 1), to=(2, 4)).puzzle.startswith(
        "maze square 5x3 from 0,1 to 2,4/"
    )
    assert unriddle.generate("dice", 0) == []


@pytest.mark.parametrize("kind", [name for kind in kinds_with("grade", "count") for name in kind.varieties])
def test_a_grids_values_complete_it_and_pass_the_verifier(kind):
    made = unriddle.generate(kind, seed=1)
    assert unriddle.check(made, made.values).verdict == "complete"
    assert "<answer>" in unriddle.prompt(made)
    assert unriddle.verify(made, "<answer>" + "\n".join(made.solution) + "</answer>")
    assert not unriddle.verify(made, "\n".join([made.solution[1], *made.solution[1:]]))


def test_none_is_a_blank_where_0_is_a_value():
    rows = [[0, None, None, None], [None, None, None, 1], [None] * 4, [None] * 4]
    assert unriddle.read(rows, kind="binary").puzzle == "binary/0.../...1/..../...."


def test_an_option_may_be_a_file(tmp_path):
    (tmp_path / "dice.txt").write_text("abc\nnop\n")
    for dice in (tmp_path / "dice.txt", str(tmp_path / "dice.txt"), "abc,nop"):
        assert [part.die for part in unriddle.solve("oa", dice=dice).placement] == [1, 0]


def test_check_and_hint_take_an_attempt():
    review = unriddle.check(SMALL, [[4, 2, 0, 0], [0] * 4, [0] * 4, [0] * 4], why=True)
    assert (review.verdict, review.mistakes[0].cell) == ("mistaken", (0, 1))
    assert unriddle.check(SMALL, SMALL_SOLUTION).verdict == "complete"
    assert unriddle.check(SAMPLES / "started.jpg").mistakes
    maze = SAMPLES / "maze.txt"
    assert unriddle.check(maze, unriddle.solve(maze).path).verdict == "complete"
    assert [bool(unriddle.hint(SMALL, level=level).steps[0].places) for level in (1, 3)] == [False, True]


def test_all_solutions_come_as_they_are_asked_for():
    endless = unriddle.solve("." * 81, all=True)
    assert len({tuple(answer.solution) for answer in itertools.islice(endless, 5000)}) == 5000
    assert len(list(unriddle.solve("sudoku/..../..../..../....", all=True))) == 288
    assert len(list(unriddle.solve("." * 81, all=True, limit=3))) == 3
    assert list(unriddle.solve(IMPOSSIBLE, all=True)) == []


def test_a_trace_comes_with_its_answer():
    answer = unriddle.solve(SMALL, trace=True)
    assert answer.solution == SMALL_SOLUTION
    assert "solution" in [step.action for step in answer.trace]


def test_a_count_is_a_number():
    assert unriddle.count("sudoku/..../..../..../....").count == 288
    limited = unriddle.count("." * 81, limit=10)
    assert (limited.count, limited.exact) == (10, False)
    vast = unriddle.count("dice " + "a" * 2000 + "/a" * 2000)
    assert vast.count > 10**5000
    assert "bits" in repr(vast)


def test_no_solution_and_no_time_are_results():
    answer = unriddle.solve(IMPOSSIBLE)
    assert (answer.status, answer.solution, answer.values) == ("unsolvable", None, None)
    assert answer.message
    assert unriddle.count("." * 81, timeout=0.01).status == "timeout"
    with pytest.raises(TimeoutError):
        unriddle.generate("sudoku", clues=17, seed=1, timeout=0.01)


def test_bad_input_raises_with_a_code_and_a_place():
    with pytest.raises(ValueError) as raised:
        unriddle.solve("sudoku/4..4/..../..../....")
    assert type(raised.value) is unriddle.InvalidPuzzle
    assert raised.value.code == raised.value.faults[0].code == "rule"
    assert raised.value.faults[0].cells == [(0, 0), (0, 3)]
    assert pickle.loads(pickle.dumps(raised.value)).code == "rule"


def test_messages_spell_options_as_keywords():
    with pytest.raises(unriddle.InvalidPuzzle, match=r"the grid is 4×4, but size= says 9$"):
        unriddle.solve(SMALL, size=9)
    with pytest.raises(unriddle.InvalidPuzzle, match=r'method="beginner" takes no max_length= or'):
        unriddle.solve("cube/R", method="beginner", max_length=9)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: unriddle.solve(""), "no-puzzle"),
        (lambda: unriddle.solve(f"{SMALL}\n{SMALL}"), "unsupported"),
        (lambda: unriddle.solve(SMALL, kind="chess"), "bad-option"),
        (lambda: unriddle.solve("cube/R", method="magic"), "bad-option"),
        (lambda: unriddle.solve(SMALL, threads=0), "bad-option"),
        (lambda: unriddle.hint(SMALL, level=4), "bad-option"),
        (lambda: unriddle.count("cube/R"), "unsupported"),
        (lambda: unriddle.generate("sudoku", seed=-1), "bad-option"),
        (lambda: unriddle.generate("sudoku", size=7), "bad-option"),
        (lambda: unriddle.generate("sudoku", exclude=[SMALL]), "bad-option"),
    ],
)
def test_bad_calls_have_codes(call, code):
    assert code_of(call) == code


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: unriddle.solve(SMALL, colour=1), TypeError, "colour"),
        (lambda: unriddle.solve(SMALL, timeout=0), ValueError, "above 0"),
        (lambda: unriddle.generate("sudoku", 1.5), TypeError, "count"),
    ],
)
def test_bad_arguments_raise_pythons_own_errors(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_damaged_input_raises_nothing_else():
    noise = random.Random(1)
    for kind, _ in itertools.product(unriddle.kinds(), range(100)):
        text = list(kind.example)
        text[noise.randrange(len(text))] = noise.choice(["", "\0", "\ud800", "é", "\n", "9", "//", "#"])
        try:
            assert unriddle.solve("".join(text).lstrip("/")).status in ("ok", "unsolvable")
        except unriddle.InvalidPuzzle as error:
            assert str(error)


def test_help_lists_the_catalogues_options():
    assert "max_length (cube)" in unriddle.solve.__doc__
    assert "wilson" in unriddle.generate.__doc__


def test_a_configs_seed_is_followed_unless_one_is_given():
    config = "WIDTH=6\nHEIGHT=5\nENTRY=0,0\nEXIT=5,4\nOUTPUT_FILE=maze.txt\nPERFECT=True\nSEED=7\n"
    assert unriddle.generate("maze", config=config) == unriddle.generate("maze", config=config, seed=7)
    assert unriddle.generate("maze", config=config, seed=8).seed == 8
