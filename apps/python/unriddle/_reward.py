"""A reward for reinforcement learning, called as TRL's trainers call one."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Union

from . import _native, _requests

Completion = Union[str, Mapping[str, Any], Sequence[Mapping[str, Any]], None]
"""A reply as text, as a chat's message, or as a list of messages."""


class Reward:
    """A function that gives each completion 1 if it solves its puzzle, and otherwise 0 by default.

    A wrong answer gets `partial` times its partial credit, and a reply that is `malformed` gets that number.
    The puzzles come as text, in the keyword that `column` names.
    """

    def __init__(
        self,
        *,
        partial: float = 0.0,
        malformed: float = 0.0,
        column: str = "puzzle",
        threads: int | None = None,
    ) -> None:
        if not 0 <= partial <= 1:
            raise ValueError(f"partial must be from 0 to 1, not {partial}")
        if not float("-inf") < malformed <= 0:
            raise ValueError(f"malformed must be 0 or a negative number, not {malformed}")
        self._partial, self._malformed, self._column = float(partial), float(malformed), column
        self._threads = _requests.thread_count(threads)
        # Trainers log a reward under this name.
        self.__name__ = "unriddle"

    def __call__(self, completions: Iterable[Completion], **columns: Any) -> list[float]:
        """Other keywords, such as a trainer's `prompts` and a dataset's further columns, are ignored."""
        if self._column not in columns:
            raise TypeError(
                f"the reward needs {self._column}=, with each completion's puzzle: "
                "keep that column in the dataset, or name another with Reward(column=...)"
            )
        puzzles = [_text_of(puzzle) for puzzle in _batch(self._column, columns[self._column])]
        replies = [_reply(one).encode(errors="replace") for one in _batch("completions", completions)]
        if len(puzzles) != len(replies):
            raise ValueError(f"there are {len(replies)} completions, but {len(puzzles)} puzzles")
        stream = _native.scores(list(zip(puzzles, replies)), self._partial > 0, self._threads)
        with contextlib.closing(stream):
            return [self._worth(verdict, score) for verdict, score in next(stream)]

    def _worth(self, verdict: str, score: float) -> float:
        if verdict == "malformed":
            return self._malformed
        return score if verdict == "right" else self._partial * score


def _batch(name: str, items: Iterable[Any]) -> Iterable[Any]:
    if isinstance(items, (str, bytes, Mapping)):
        raise TypeError(f"{name} must be a list, even of one: to score a single reply, use verify")
    return items


def _text_of(puzzle: Any) -> bytes:
    text = getattr(puzzle, "puzzle", puzzle)
    if not isinstance(text, str):
        raise TypeError(f"a reward's puzzle is text, or a result that has it, not {type(puzzle).__name__}")
    return text.encode(errors="replace")


def _reply(completion: Completion) -> str:
    """The model's last words. What a user or a tool says in a chat earns it nothing."""
    if completion is None or isinstance(completion, str):
        return completion or ""
    messages = [completion] if isinstance(completion, Mapping) else completion
    if not isinstance(messages, Iterable) or not all(isinstance(message, Mapping) for message in messages):
        raise TypeError(f"a completion is text or a list of messages, not {completion!r:.60}")
    own = [message for message in messages if message.get("role", "assistant") == "assistant"]
    content = (own[-1].get("content") if own else None) or ""
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part.get("type") == "text")


reward = Reward()
