"""The check that holds an interface to its list."""

import runpy
from pathlib import Path

import pytest

hold = runpy.run_path(str(Path(__file__).parents[3] / "xtask/promises/pins.py"))["hold"]


def test_a_break_passes_only_once_the_changelog_lists_it(tmp_path, monkeypatch):
    monkeypatch.delenv("UPDATE_DOCS", raising=False)
    (tmp_path / "promises").mkdir()
    (tmp_path / "promises/command.txt").write_text("solve --all\nsolve --old\n")
    (tmp_path / "CHANGELOG.md").write_text("We still have solve --old.\n")
    with pytest.raises(SystemExit, match="solve --old"):
        hold("command", ["solve --all"], tmp_path)
    (tmp_path / "CHANGELOG.md").write_text("- `solve --old` has gone. Leave it out.\n")
    hold("command", ["solve --all"], tmp_path)
    with pytest.raises(SystemExit, match="solve --new"):
        hold("command", ["solve --all", "solve --new"], tmp_path)
