"""Datasets, on real clusters of processes on loopback."""

import hashlib
import json
import os

import pandas as pd
import psutil
import pyarrow.parquet as pq
import pytest

import unriddle
from common import IMPOSSIBLE, SMALL, command, content, interrupt_at, kinds_with, rows
from unriddle import datasets
from unriddle.datasets import _cluster

# There are few 4×4 Sudokus, so most of these are another in disguise.
REPEATING = {"kind": "sudoku", "count": 600, "size": 4, "seed": 1, "shard_size": 50, "split": (2, 1, 1)}
LARGER = {"kind": "sudoku", "count": 1200, "seed": 2, "shard_size": 100}


@pytest.fixture(scope="module")
def by_one_worker(tmp_path_factory):
    folder = tmp_path_factory.mktemp("one")
    datasets.generate(folder, **LARGER, workers=1)
    return content(folder)


def test_a_worker_killed_in_the_middle_of_a_shard_loses_nothing(tmp_path, client, scheduler, by_one_worker):
    folder, note, before = tmp_path / "made", tmp_path / "killed", client.run(os.getpid)

    def die_once_at_the_sixth_shard():
        from unriddle.datasets import _rows

        generated = _rows.generated

        def fatal(settings, indices):
            rows = generated(settings, indices)
            if indices.start == 500 and not note.exists():
                note.write_text(str(os.getpid()))
                psutil.Process().kill()
            return rows

        _rows.generated = fatal

    client.run(die_once_at_the_sixth_shard)
    manifest = datasets.generate(folder, **LARGER, scheduler=scheduler)
    assert len(before) == 2
    assert int(note.read_text()) in before.values()
    assert content(folder) == by_one_worker
    assert sum(manifest.rows.values()) == LARGER["count"]


@pytest.mark.parametrize("last_stage", ["make", "publish"])
def test_a_rerun_resumes_and_other_settings_are_refused(
    tmp_path, client, scheduler, by_one_worker, last_stage
):
    interrupt = interrupt_at(last_stage)
    with pytest.raises(KeyboardInterrupt):
        datasets.generate(tmp_path, **LARGER, scheduler=scheduler, progress=interrupt)
    assert not (tmp_path / "_manifest.json").exists()
    with pytest.raises(FileExistsError, match="seed is 2 there and 3 here"):
        datasets.generate(tmp_path, **{**LARGER, "seed": 3}, scheduler=scheduler)

    at_start = {}
    datasets.generate(
        tmp_path, **LARGER, scheduler=scheduler, progress=lambda s, done, _: at_start.setdefault(s, done)
    )
    assert at_start[last_stage] >= 3
    assert content(tmp_path) == by_one_worker


def test_a_rerun_makes_again_what_was_deleted_meanwhile(tmp_path, scheduler, by_one_worker):
    def interrupt(stage, done, total):
        if (stage, done) == ("publish", total):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        datasets.generate(tmp_path, **LARGER, scheduler=scheduler, progress=interrupt)
    (tmp_path / "train/part-00003.parquet").unlink()
    datasets.generate(tmp_path, **LARGER, scheduler=scheduler)
    assert content(tmp_path) == by_one_worker


def test_a_finished_dataset_is_left_alone_unless_it_is_damaged(tmp_path, scheduler):
    manifest = datasets.generate(tmp_path, **REPEATING, scheduler=scheduler)
    whole = content(tmp_path)
    assert datasets.generate(tmp_path, **REPEATING, scheduler=scheduler, progress=pytest.fail) == manifest
    with pytest.raises(FileExistsError, match="steps is False there and True here"):
        datasets.generate(tmp_path, **REPEATING, steps=True, scheduler=scheduler)
    (tmp_path / manifest.shards[0].file).write_bytes(b"PAR1")
    datasets.generate(tmp_path, **REPEATING, scheduler=scheduler)
    assert content(tmp_path) == whole


@pytest.mark.parametrize("buckets", [1, 5])
def test_only_the_first_of_each_id_is_kept(tmp_path, scheduler, monkeypatch, buckets):
    monkeypatch.setattr("unriddle.datasets._tasks.bucket_count", lambda _: buckets)
    manifest = datasets.generate(tmp_path, **REPEATING, scheduler=scheduler)
    firsts = {made.id: made.index for made in reversed(unriddle.generate("sudoku", 600, size=4, seed=1))}
    assert [row["index"] for row in rows(tmp_path, manifest)] == sorted(firsts.values())
    assert manifest.dropped == {"duplicate": 600 - len(firsts)} != {"duplicate": 0}

    assert json.loads((tmp_path / "_manifest.json").read_text()) == manifest.to_dict()
    assert manifest.settings["version"] == unriddle.__version__
    files = {name: hashlib.sha256(file).hexdigest() for name, file in content(tmp_path).items()}
    assert {shard.file: shard.sha256 for shard in manifest.shards} == {
        name: digest for name, digest in files.items() if name != "_manifest.json"
    }


def test_a_disguised_copy_falls_into_the_same_split(tmp_path, scheduler):
    lines = [made.puzzle for made in unriddle.generate("sudoku", 60, seed=1, grade="easy")]
    disguised = [line.translate(str.maketrans("123456789", "912345678")) for line in reversed(lines)]
    splits = []
    for name, texts in [("plain", lines), ("disguised", disguised), ("both", lines + disguised)]:
        (tmp_path / f"{name}.txt").write_text("\n".join(texts))
        manifest = datasets.solve(
            tmp_path / name, tmp_path / f"{name}.txt", split=(1, 1, 1), shard_size=25, scheduler=scheduler
        )
        splits.append(sorted((row["id"], row["split"]) for row in rows(tmp_path / name, manifest)))
    assert splits[0] == splits[1] == splits[2]
    assert min(manifest.rows.values()) > 10
    assert manifest.dropped == {"duplicate": 60}


@pytest.mark.parametrize("kind", [kind.name for kind in kinds_with("generate", "explain", "prompt")])
def test_solving_new_puzzles_gives_their_rows_again(tmp_path, scheduler, kind):
    extras = {"steps": True, "prompts": True, "chat": True, "scheduler": scheduler}
    made = rows(tmp_path / "new", datasets.generate(tmp_path / "new", kind, 3, **extras))
    for row in made:
        assert unriddle.verify(row["puzzle"], row["solution"]).correct
        assert row["prompt"] == unriddle.prompt(row["puzzle"])
        question, reply = row["messages"]
        assert question == {"role": "user", "content": row["prompt"]}
        assert reply["content"].startswith(json.loads(row["steps"])[0]["text"])
        assert unriddle.reward([row["messages"]], puzzle=[row["puzzle"]]) == [1]
    (tmp_path / "lines.txt").write_text("".join(row["puzzle"] + "\n" for row in made))
    assert rows(tmp_path / "old", datasets.solve(tmp_path / "old", tmp_path / "lines.txt", **extras)) == made


def test_cancelled_work_is_a_plain_error(client, monkeypatch):
    def cancelled(*_, **__):
        future = client.submit(abs, 1, resources={"absent": 1}, pure=False)
        future.cancel()
        return [future]

    monkeypatch.setattr(client, "map", cancelled)
    with pytest.raises(RuntimeError, match="a rerun resumes"):
        _cluster.run(client, print, None, [(0,)], 1, None)


def test_bad_lines_are_counted(tmp_path, scheduler):
    lines = ["# ours", "sudoku/44", IMPOSSIBLE, "", "sudoku/..../..../..../....", SMALL, "\0"]
    (tmp_path / "lines.txt").write_text("\r\n".join(lines))
    manifest = datasets.solve(tmp_path / "made", tmp_path / "lines.txt", shard_size=2, scheduler=scheduler)
    assert manifest.dropped == {"duplicate": 0, "invalid": 2, "multiple": 1, "unsolvable": 1}
    assert [(row["index"], row["puzzle"]) for row in rows(tmp_path / "made", manifest)] == [(5, SMALL)]


def test_a_title_holds_across_shards(tmp_path, scheduler):
    other = "sudoku/1.../..2./.3../...4"
    lines = [f"#1 {SMALL}", "Sudoku XV", other, other, other, "# Classic Sudoku", "cube/Q", "cube/R U"]
    (tmp_path / "lines.txt").write_text("\n".join(lines))
    manifest = datasets.solve(tmp_path / "made", tmp_path / "lines.txt", shard_size=2, scheduler=scheduler)
    assert sorted(row["index"] for row in rows(tmp_path / "made", manifest)) == [0, 7]
    assert manifest.dropped == {"duplicate": 0, "invalid": 5}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"size": 7}, "7"),
        ({"count": 0}, "count must be"),
        ({"split": (1, 1)}, "split has"),
        ({"workers": 0}, "workers must be"),
        ({"count": 10**9, "shard_size": 1}, "more than"),
    ],
)
def test_bad_settings_claim_no_folder(tmp_path, arguments, words):
    with pytest.raises(ValueError, match=words):
        datasets.generate(tmp_path / "made", **{"kind": "sudoku", "count": 5, **arguments})
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Killer Sudoku\n" + "1" + "." * 80 + "\n", "(?i)killer"),
        (SMALL.replace("/", "\n"), "a puzzle on each line"),
    ],
)
def test_a_source_of_no_use_claims_no_folder(tmp_path, text, words):
    (tmp_path / "source.txt").write_text(text)
    with pytest.raises(ValueError, match=words):
        datasets.solve(tmp_path / "made", tmp_path / "source.txt")
    assert not (tmp_path / "made").exists()


def test_a_puzzle_is_found_in_the_row_of_a_table(tmp_path):
    (tmp_path / "source.txt").write_text(f"number,puzzle\n1,{SMALL}\n")
    datasets.solve(tmp_path / "made", tmp_path / "source.txt")
    (shard,) = (tmp_path / "made").rglob("*.parquet")
    assert pq.read_table(shard)["id"].to_pylist() == [unriddle.read(SMALL).id]


def test_somebody_elses_folder_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(FileExistsError, match="not empty"):
        datasets.generate(tmp_path, "dice", 1)


@pytest.mark.parametrize("name", ["notes.txt", "settings.json"])
def test_somebody_elses_work_folder_is_not_deleted(tmp_path, name):
    (tmp_path / "_work").mkdir()
    (tmp_path / "_work" / name).write_text("{}")
    with pytest.raises(FileExistsError, match="not the work of a dataset"):
        datasets.generate(tmp_path, "dice", 1)
    assert (tmp_path / "_work" / name).read_text() == "{}"


def test_the_command_makes_the_same_dataset(tmp_path, scheduler, by_one_worker):
    words = [
        "generate",
        "sudoku",
        "--count=1200",
        "--shard-size=100",
        "--scheduler",
        scheduler,
        "-o",
        tmp_path,
    ]
    done = command("unriddle-dataset", *words, "--seed=2")
    assert (done.returncode, done.stderr) == (0, "")
    assert content(tmp_path) == by_one_worker
    refused = command("unriddle-dataset", *words, "--seed=2", "--grade=easy")
    assert refused.returncode == 2
    assert refused.stderr.startswith(f"error: {tmp_path} holds a dataset with other settings: options")


def test_pandas_reads_a_mixture_from_its_folder(tmp_path, scheduler):
    mixture = [{"kind": "sudoku", "size": 6, "weight": 3}, "maze size=4x4", "dice"]
    manifest = datasets.generate(tmp_path, mixture, 50, split=(2, 1, 1), shard_size=7, scheduler=scheduler)
    frame = pd.read_parquet(tmp_path).sort_values("index")
    made = unriddle.generate("sudoku size=6 weight=3 maze size=4x4 dice", 50, seed=0)
    assert list(zip(frame["puzzle"], frame["component"])) == [(one.puzzle, one.component) for one in made]
    assert frame["split"].value_counts().to_dict() == manifest.rows
    words = ["sudoku", "size=6", "weight=3", "maze", "size=4x4", "dice", "--count=50", "--split=2,1,1"]
    assert command("unriddle-dataset", "generate", *words, "-o", tmp_path).returncode == 0


@pytest.mark.parametrize("last_stage", ["make", "publish"])
def test_a_higher_count_keeps_every_shard_and_adds_no_repeat(tmp_path, scheduler, last_stage):
    def grow(count, **more):
        return datasets.generate(
            tmp_path / "grown", **{**REPEATING, "count": count, **more}, scheduler=scheduler
        )

    small = grow(7)
    before = content(tmp_path / "grown")
    grow(130, shard_size=None)
    with pytest.raises(KeyboardInterrupt):
        grow(600, progress=interrupt_at(last_stage))
    with pytest.raises(FileExistsError, match=r"unfinished.*count is 600 there and 130 here"):
        grow(130)
    grown = grow(600)
    whole = content(tmp_path / "grown")
    assert all(whole[shard.file] == before[shard.file] for shard in small.shards)
    at_once = datasets.generate(tmp_path / "new", **REPEATING, scheduler=scheduler)
    assert rows(tmp_path / "grown", grown) == rows(tmp_path / "new", at_once)
    assert (grown.rows, grown.dropped) == (at_once.rows, at_once.dropped) != (small.rows, small.dropped)

    with pytest.raises(FileExistsError, match="count is 600 there and 599 here"):
        grow(599)
    with pytest.raises(FileExistsError, match="seed is 1 there and 2 here"):
        grow(700, seed=2)
    (tmp_path / "grown" / grown.shards[0].file).unlink()
    assert grow(600) == grown
    assert content(tmp_path / "grown") == whole


def test_a_folders_name_is_never_a_pattern_or_a_chain(tmp_path):
    with pytest.raises(ValueError, match="must not"):
        datasets.generate("memory://run[1]", kind="dice", count=2)
    datasets.generate(tmp_path / "a::b[1]", kind="dice", count=2, workers=1)
    assert [path.name for path in tmp_path.iterdir()] == ["a::b[1]"]
