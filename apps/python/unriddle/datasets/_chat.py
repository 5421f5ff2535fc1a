"""A puzzle's worked solution as a chat, for supervised training."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import pyarrow as pa

TYPE = pa.list_(pa.struct([("role", pa.string()), ("content", pa.string())]))


def messages(prompt: str, keys: Mapping[str, Any]) -> list[dict[str, str]]:
    """`keys` are those of `solve` and `explain`."""
    lines = []
    for step in keys["steps"]:
        lines.append(step["text"])
        lines += ["  " * (line["depth"] + 1) + line["text"] for line in step.get("proof", ())]
    reply = "\n".join([*lines, "", "<answer>", _answer(keys), "</answer>"]).lstrip()
    return [{"role": "user", "content": prompt}, {"role": "assistant", "content": reply}]


def _answer(keys: Mapping[str, Any]) -> str:
    """In the prompt's form. The solver's answer to a cube or to dice need not be where the steps lead."""
    if keys["kind"] == "cube":
        return " ".join(step["moves"] for step in keys["steps"] if step.get("moves"))
    if keys["kind"] == "dice":
        placed = sorted((step["position"], step["die"], step["face"]) for step in keys["steps"])
        return " ".join(f"{die + 1}:{face + 1}" for _, die, face in placed)
    if keys["kind"] == "maze":
        return " ".join(f"({row}, {column})" for row, column in keys["path"])
    return "\n".join(keys["solution"])
