"""Prompts and scores. The library's own tests cover the marking of each kind."""

import pytest

import unriddle
from common import SMALL, SMALL_SOLUTION, command, kinds_with


def test_a_prompt_has_the_rules_the_puzzle_and_the_form():
    prompt = unriddle.prompt(SMALL)
    for part in ("exactly once", "4...\n..1.\n.3..\n...2", "4 lines of 4 characters", "<answer>"):
        assert part in prompt


def test_a_reply_is_right_or_has_a_fault():
    right = unriddle.verify(SMALL, f"Voilà: <answer>{' '.join(SMALL_SOLUTION)}</answer>")
    assert (right.correct, right.fault) == (True, None)
    wrong = unriddle.verify(SMALL, "<answer>4123 3214 2341 1422</answer>")
    assert (wrong.correct, wrong.fault) == (False, "two 2s in row 4 (r4c3 and r4c4)")
    assert right
    assert not wrong


@pytest.mark.parametrize(
    "reply", [None, "", "\ud800", "%PDF-1.7", "9" * 10**6, "answer:" * 10**5], ids=range(6)
)
def test_junk_scores_nothing(reply):
    for kind in kinds_with("verify"):
        assert not unriddle.verify(kind.example, reply)


def test_a_reply_is_never_a_path(tmp_path):
    (tmp_path / "answer.txt").write_text("\n".join(SMALL_SOLUTION))
    assert not unriddle.verify(SMALL, str(tmp_path / "answer.txt")).correct


def test_the_command_has_both_verbs():
    assert command("unriddle", "prompt", SMALL).stdout == unriddle.prompt(SMALL) + "\n"
    for reply, status, verdict in [
        (" ".join(SMALL_SOLUTION), 0, "right"),
        ("4" * 16, 1, "wrong"),
        ("?", 1, "malformed"),
    ]:
        done = command("unriddle", "verify", SMALL, "--reply", "-", input=reply)
        assert (done.returncode, done.stdout.strip().split(":")[0]) == (status, verdict)
