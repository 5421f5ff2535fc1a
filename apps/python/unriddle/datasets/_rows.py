"""The rows for a range of indices: new puzzles, or the lines of a file."""

from __future__ import annotations

import contextlib
import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import pyarrow as pa

from .. import _native, _requests
from .._catalogue import kinds
from . import _chat
from ._settings import Settings, is_a_mixture

Row = dict[str, Any]
Keys = dict[str, Any]


def schema(settings: Settings) -> Any:
    texts = ["id", "kind", "puzzle", "solution", "grade"]
    extras = ["component"] * is_a_mixture(settings) + ["steps"] * settings["steps"]
    extras += ["prompt"] * settings["prompts"]
    columns = [("index", pa.int64()), *((name, pa.string()) for name in texts), ("rating", pa.float64())]
    columns += [(name, pa.string()) for name in extras]
    return pa.schema(columns + [("messages", _chat.TYPE)] * settings["chat"])


def needs_steps(settings: Settings) -> bool:
    return bool(settings["steps"] or settings["chat"])


def generated(settings: Settings, indices: range) -> list[Row]:
    request = {key: settings[key] for key in ("kind", "options", "seed")}
    request.update(verb="generate", first=indices.start, count=len(indices), steps=needs_steps(settings))
    with contextlib.closing(_native.answers(_requests.encoded(request), [b""], None, 1)) as stream:
        return _rows(settings, {keys["index"]: keys for keys in stream})


def solved(settings: Settings, lines: Mapping[int, tuple[bytes, bytes]], dropped: Counter[str]) -> list[Row]:
    """Each line comes with the titles over it. `dropped` counts the reasons for leaving puzzles out."""
    texts = {index: titles + line for index, (titles, line) in lines.items() if line.strip()}
    puzzles: dict[int, Keys] = {}
    for index, keys in zip(texts, _solutions(settings, list(texts.values()))):
        reason = keys["status"] if keys.get("unique", True) else "multiple"
        if reason == "ok":
            puzzles[index] = keys
        elif _counts(lines[index][1]) or "puzzle" in keys:
            dropped[reason] += 1
    for verb in ["read", "grade"] + ["explain"] * needs_steps(settings):
        able = {kind.name for kind in kinds() if verb in kind.verbs}
        asked = [index for index, keys in puzzles.items() if keys["kind"] in able]
        for index, more in zip(asked, _ask(settings, verb, [texts[index] for index in asked])):
            puzzles[index] = {**more, **puzzles[index]}
    return _rows(settings, puzzles)


def _solutions(settings: Settings, texts: list[bytes]) -> list[Keys]:
    """Plain 9×9 Sudokus go through the vector solver together, and the others are asked about singly."""
    is_plain = settings["kind"] in (None, "sudoku") and not settings["options"]
    alone = (text.strip() if is_plain and b"\n" not in text.strip() else b"" for text in texts)
    lines = _native.solve_lines(b"".join(text + b"\n" for text in alone)).split("\n")
    others = iter(_ask(settings, "solve", [text for text, line in zip(texts, lines) if not line.isdigit()]))
    return [
        {"status": "ok", "kind": "sudoku", "solution": re.findall(".{9}", line), "_line": line}
        if line.isdigit()
        else next(others)
        for line in lines[: len(texts)]
    ]


def fault_at_the_start(settings: Settings, lines: Sequence[bytes]) -> str | None:
    """Why a file that starts so is of no use."""
    request = _requests.encoded({"verb": "read", "kind": settings["kind"], "options": settings["options"]})
    together = list(_native.answers(request, [b"".join(lines)], None, 1))
    alone = _ask(settings, "read", list(filter(_counts, lines)))
    if not alone:
        return None
    if all(keys["status"] != "ok" for keys in together):
        return str(together[0]["message"]) if together else None
    if all(keys["status"] != "ok" for keys in alone):
        return "a dataset is made from a puzzle on each line, as `unriddle read --lines` prints them"
    return None


def _counts(line: bytes) -> bool:
    return bool(line.strip()) and not line.startswith(b"#")


def _ask(settings: Settings, verb: str, texts: list[bytes]) -> list[Keys]:
    """One response for each text. A worker has a core of its own, so it starts no further threads."""
    request = _requests.encoded({"verb": verb, "kind": settings["kind"], "options": settings["options"]})
    with contextlib.closing(_native.answers(request, texts, None, 1)) as stream:
        groups = [list(iter(lambda: next(stream, None), None)) for _ in texts]
    return [group[0] if len(group) == 1 else {"status": "invalid"} for group in groups]


def _row(settings: Settings, index: int, keys: Keys) -> Row:
    if keys["status"] != "ok":
        raise ValueError(f"puzzle {index}: {keys['message']}")
    row = {key: keys.get(key) for key in ("id", "kind", "puzzle", "grade", "rating", "component")}
    row.update(index=index, solution=keys["_line"])
    if settings["steps"] and "steps" in keys:
        row["steps"] = json.dumps(keys["steps"], ensure_ascii=False, separators=(",", ":"))
    return row


def _rows(settings: Settings, puzzles: Mapping[int, Keys]) -> list[Row]:
    rows = [_row(settings, index, keys) for index, keys in puzzles.items()]
    if settings["prompts"] or settings["chat"]:
        texts = [row["puzzle"].encode() for row in rows]
        for row, asked in zip(rows, _ask({"kind": None, "options": {}}, "prompt", texts)):
            row["prompt"], keys = asked.get("prompt"), puzzles[row["index"]]
            if settings["chat"] and "steps" in keys:
                row["messages"] = _chat.messages(row["prompt"], keys)
    return rows
