"""How the settings that are asked for go with those of what a folder already holds."""

from __future__ import annotations

from . import _settings
from ._settings import Settings

# These say how a dataset was made, and not what was asked for.
_HISTORY = ("version", "generators", "split_column", "grown_from")


def completed(stored: Settings, asked: Settings) -> Settings:
    """With the keys that the first release did not write. All its generators had the version 1."""
    generators = dict.fromkeys(asked["generators"], 1)
    return {"chat": False, "split_column": False, "grown_from": [], "generators": generators, **stored}


def continued(folder: object, stored: Settings, asked: Settings, is_finished: bool) -> Settings:
    """The settings that go on from those stored. A higher count adds parts, so no shard ever changes."""
    settings = {**asked, "split_column": stored["split_column"], "grown_from": stored["grown_from"]}
    free = set(_HISTORY if is_finished else _HISTORY[1:])
    if is_finished and asked["count"] > stored["count"]:
        earlier = {"count": stored["count"], "shard_size": stored["shard_size"]}
        settings = _settings.sized({**settings, "grown_from": [*stored["grown_from"], earlier]})
        free |= earlier.keys()
    else:
        settings["shard_size"] = asked["shard_size"] or stored["shard_size"]
    differences = [
        f"{key} is {stored.get(key)!r} there and {settings.get(key)!r} here"
        for key in sorted({*stored, *settings} - free)
        if stored.get(key) != settings.get(key)
    ]
    if differences:
        what = "a dataset" if is_finished else "an unfinished dataset"
        raise FileExistsError(f"{folder} holds {what} with other settings: {'; '.join(differences)}")
    return settings


def refuse_other_generators(folder: object, stored: Settings, asked: Settings) -> None:
    """A finished dataset stands under any generator, but only its own can add to it or mend it."""
    for kind, version in asked["generators"].items():
        if stored["generators"][kind] != version:
            raise FileExistsError(
                f"{folder} was made by version {stored['generators'][kind]} of the {kind} generator. Version "
                f"{version} gives other puzzles for its seed, so it cannot grow, mend or resume it: "
                f"use another folder, or the Unriddle {stored['version']} that made it"
            )
