"""Pins the commands' flags, the JSON keys and the Python API, as the installed package has them."""

from __future__ import annotations

import importlib
import inspect
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import unriddle
from pins import ROOT, hold

MODULES = ["unriddle", "unriddle.datasets", "unriddle.compat.kociemba", "unriddle.compat.twophase"]
SMALL = "sudoku/4.../..1./.3../...2"
# Answers that have keys of their own, beyond those of each verb on each sample.
OCCASIONS = {
    "invalid": ["solve", "sudoku/44../..../..../....", "sudoku/4?"],
    "unsolvable": ["solve", "sudoku/12../..3./..../...."],
    "several": ["solve", "sudoku/..../..../..../...."],
    "all": ["solve", SMALL, "--all"],
    "trace": ["solve", SMALL, "--trace"],
    "method": ["solve", SMALL, "--method", "backtrack"],
    "robot": ["solve", "cube/R U", "--robot", "cubotino"],
    "maze photo": ["solve", "samples/maze.jpg"],
    "photo": ["check", "samples/started.jpg", "--why"],
    "cube attempt": ["check", "cube/R U F2 D'", "--attempt", "D F2 U R'"],
    "maze attempt": ["check", "maze/S01/100/11E", "--attempt", "down"],
    "dice attempt": ["check", "dice ab/ab/ba", "--attempt", "1 1"],
    "prompt": ["prompt", SMALL],
    "verify": ["verify", SMALL, "--reply", "4123 3214 .3.. ...2", "--partial"],
    "mixture": ["generate", "dice", "dice", "--seed", "1"],
    "words": ["words", "samples/words.txt", "--dice", "boggle-new"],
}


def printed(*words: str, module: str = "unriddle") -> str:
    command = [sys.executable, "-m", module, *words]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8").stdout


def flags() -> Iterator[str]:
    verbs = re.findall(r"^  (\w+)  ", printed("--help").split("Commands:")[1].split("\n\n")[0], re.MULTILINE)
    commands = [("unriddle", verb) for verb in verbs] + [
        ("unriddle.datasets", verb) for verb in ("generate", "solve")
    ]
    for module, verb in commands:
        yield f"{module} {verb}"
        for short, long in re.findall(
            r"^ {2,6}(-\w)?(?: \w+)?(?:, )?(--[\w-]+)", printed(verb, "--help", module=module), re.MULTILINE
        ):
            yield from (f"{module} {verb} {flag}" for flag in (short, long) if flag)
    for kind in unriddle.kinds():
        for option in kind.options:
            yield from (f"{kind.name} --{option.name} {choice}" for choice in option.choices)


def keys(value: Any, path: str) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        yield f"{path} list"
        for inner in value:
            yield from keys(inner, f"{path}[]")
    elif value is not None:
        names = {bool: "boolean", int: "number", float: "number", str: "string"}
        yield f"{path} {names[type(value)]}"


def json_keys() -> Iterator[str]:
    occasions = dict(OCCASIONS)
    for kind in unriddle.kinds():
        sample = f"samples/{kind.name}.txt"
        puzzle = sample if (ROOT / sample).exists() else kind.example
        for verb in {"solve", "count", "read", "hint", "explain", "grade"} & set(kind.verbs):
            occasions[f"{kind.name} {verb}"] = [verb, puzzle]
        if "generate" in kind.verbs:
            occasions[f"{kind.name} generate"] = ["generate", kind.name, "--seed", "1"]
    for name, words in occasions.items():
        for line in printed(*words, "--json").splitlines():
            yield from keys(json.loads(line), f"{name}: ")


def parameters(name: str, function: Any) -> Iterator[str]:
    """Each has a line, so that adding a keyword breaks no promise."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        position = f" at {place}" if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD else ""
        yield f"{name}({parameter.replace(annotation=parameter.empty)}){position}"


def members(name: str, kind: type) -> Iterator[str]:
    for base in kind.__mro__:
        if not base.__module__.startswith("unriddle"):
            continue
        for key in {*vars(base), *getattr(base, "__annotations__", ())}:
            if not key.startswith("_") or key == "__init__":
                yield f"{name}.{key}"
                if inspect.isroutine(member := getattr(kind, key, None)):
                    yield from parameters(f"{name}.{key}", member)


def python_names() -> Iterator[str]:
    for module in map(importlib.import_module, MODULES):
        for key in module.__all__:
            name, value = f"{module.__name__}.{key}", getattr(module, key)
            yield name
            if not inspect.ismodule(value):
                yield from (members if isinstance(value, type) else parameters)(name, value)


if __name__ == "__main__":
    hold("command", flags())
    hold("json", json_keys())
    hold("python", python_names())
