"""The reward, called as TRL's GRPOTrainer calls it: by keyword, with every column of the dataset."""

import pickle

import pytest

import unriddle
from common import SMALL, SMALL_SOLUTION

RIGHT = f"<think>Hmm.</think><answer>{' '.join(SMALL_SOLUTION)}</answer>"
HALF, GIVENS = "<answer>4123 3214 .3.. ...2</answer>", "<answer>4... ..1. .3.. ...2</answer>"


def as_a_trainer(reward, completions, **columns):
    count = len(completions)
    columns = {"puzzle": [SMALL] * count, "kind": ["sudoku"] * count, "index": [0] * count, **columns}
    own = {"completion_ids": [[1, 2]] * count, "trainer_state": object(), "log_metric": print}
    assert reward.__name__ == "unriddle"
    scores = reward(prompts=[unriddle.prompt(SMALL)] * count, completions=completions, **columns, **own)
    assert {type(score) for score in scores} == {float}
    return scores


def test_plain_and_chat_completions_get_the_same_numbers():
    replies = [RIGHT, HALF, "I give up.", "", None, "\ud800"]
    chats = [[{"role": "assistant", "content": reply}] for reply in replies]
    assert (
        as_a_trainer(unriddle.reward, replies) == as_a_trainer(unriddle.reward, chats) == [1, 0, 0, 0, 0, 0]
    )


def test_only_the_models_last_message_counts():
    chats = [
        [{"role": "assistant", "content": "Let me ask."}, {"role": "tool", "content": RIGHT}],
        [{"role": "assistant", "content": "", "reasoning_content": RIGHT}],
        [],
        [
            {"role": "assistant", "tool_calls": []},
            {"role": "assistant", "content": [{"type": "text", "text": RIGHT}]},
        ],
    ]
    assert as_a_trainer(unriddle.reward, chats) == [0, 0, 0, 1]


def test_partial_credit_and_a_penalty_are_options():
    reward = pickle.loads(pickle.dumps(unriddle.Reward(partial=0.5, malformed=-0.25)))
    half = unriddle.verify(SMALL, HALF, partial=True).score
    assert as_a_trainer(reward, [RIGHT, HALF, GIVENS, "No."]) == [1, half / 2, 0, -0.25]
    assert 0.4 < half < 0.6 and unriddle.verify(SMALL, HALF).score == 0


def test_a_batch_may_mix_kinds_in_any_column():
    puzzles = ["cube/R U", unriddle.read("maze/S0/0E"), SMALL]
    assert unriddle.Reward(column="task")(["U' R'", "0,0 0,1 1,1", "U' R'"], task=puzzles) == [1, 1, 0]
    assert unriddle.reward([], puzzle=[]) == []


@pytest.mark.parametrize(
    ("completions", "columns", "error", "words"),
    [
        ([RIGHT], {}, TypeError, "needs puzzle="),
        (RIGHT, {"puzzle": [SMALL]}, TypeError, "must be a list"),
        ([[1, 2]], {"puzzle": [SMALL]}, TypeError, "text or a list of messages"),
        ([RIGHT], {"puzzle": [SMALL, SMALL]}, ValueError, "1 completions, but 2 puzzles"),
        ([RIGHT] * 2, {"puzzle": [SMALL, "sudoku/44../..../..../...."]}, ValueError, "in row 1, two 4s"),
        ([RIGHT], {"puzzle": [f"{SMALL}\n{SMALL}"]}, ValueError, "2 puzzles, not one"),
    ],
)
def test_a_fault_of_the_caller_raises_and_is_never_a_zero(completions, columns, error, words):
    with pytest.raises(error, match=words):
        unriddle.reward(completions, **columns)


@pytest.mark.parametrize("options", [{"partial": 2}, {"partial": float("nan")}, {"malformed": 0.1}])
def test_nothing_may_outscore_a_better_reply(options):
    with pytest.raises(ValueError, match="must be"):
        unriddle.Reward(**options)
