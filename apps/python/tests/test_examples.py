"""The examples, and the Python in the docs."""

import doctest
import re
import runpy
import shlex
import shutil

import numpy as np
import pytest
from PIL import Image

import unriddle
from common import ROOT, SAMPLES, command, python

EXAMPLES = ROOT / "apps/python/examples"


def test_the_webcam_waits_for_a_puzzle():
    first_sure_answer = runpy.run_path(str(EXAMPLES / "webcam.py"))["first_sure_answer"]
    frame = np.asarray(Image.open(SAMPLES / "sudoku.jpg"))
    assert first_sure_answer([np.zeros_like(frame)]) is None
    assert (
        first_sure_answer([np.zeros_like(frame), frame]).solution
        == unriddle.solve(SAMPLES / "sudoku.txt").solution
    )


def test_the_robot_solves_its_cubes():
    scrambles = [made.scramble for made in unriddle.generate("cube", 2, seed=1)]
    assert [line.split()[0] for line in python(EXAMPLES / "robot.py", *scrambles).splitlines()] == [
        "solved"
    ] * 2


def test_the_dataset_scores_a_model_by_grade(tmp_path):
    printed = python(EXAMPLES / "dataset.py", tmp_path / "made")
    assert re.search(r"^easy: ([1-9]\d*) of \1$", printed, re.MULTILINE)
    assert re.search(r"^extreme: 0 of [1-9]", printed, re.MULTILINE)


@pytest.mark.parametrize("page", ["python.md", "rewards.md", "datasets.md"])
def test_the_docs_say_what_happens(page, tmp_path, monkeypatch):
    shutil.copytree(SAMPLES, tmp_path / "samples")
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs" / page).read_text("utf-8")
    test = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(test)
    lines = re.findall("^unriddle-dataset .*", text, re.MULTILINE)
    assert outcome.failed == 0 < outcome.attempted + len(lines)
    for line in lines:
        done = command(*shlex.split(line, comments=True))
        assert done.returncode == 0, done.stderr
