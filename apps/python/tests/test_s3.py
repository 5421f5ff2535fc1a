"""Datasets in a real S3 server on loopback: SeaweedFS, whose program `WEED` names."""

import contextlib
import json
import os
import socket
import subprocess
import time

import fsspec
import pandas as pd
import psutil
import pytest

import unriddle
from common import command, content, interrupt_at
from unriddle import datasets

ORDER = {"kind": "sudoku size=4 sudoku size=6", "count": 200, "shard_size": 40, "split": (2, 1, 1)}
KEY, SECRET = "dummy-key", "dummy-secret"

# A cluster's workers inherit this, so no client asks a metadata service for keys.
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"


def free_ports():
    for port in range(21000, 22000):
        with contextlib.suppress(OSError):
            socket.create_server(("127.0.0.1", port)).close()
            yield port


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    """Starts the server, and gives its `storage_options`."""
    folder = tmp_path_factory.mktemp("s3")
    user = {"name": "test", "credentials": [{"accessKey": KEY, "secretKey": SECRET}], "actions": ["Admin"]}
    (folder / "users.json").write_text(json.dumps({"identities": [user]}))
    services = ["s3", "master", "volume", "filer"]
    ports = dict(zip([f"{name}.port{more}" for name in services for more in ("", ".grpc")], free_ports()))
    words = "server -s3 -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -s3.port.iceberg=0 -dir=."
    words += " -s3.config=users.json -master.volumeSizeLimitMB=16 -volume.max=64 -volume.minFreeSpace=0"
    words += " -filer.localSocket=filer.sock -s3.localSocket=s3.sock"
    flags = [*words.split(), *(f"-{name}={port}" for name, port in ports.items())]
    options = {"key": KEY, "secret": SECRET, "endpoint_url": f"http://127.0.0.1:{ports['s3.port']}"}
    log = folder / "log.txt"
    with (
        log.open("w") as file,
        subprocess.Popen([os.environ["WEED"], *flags], cwd=folder, stderr=file) as weed,
    ):
        try:
            while not listens(ports["s3.port"]):
                assert weed.poll() is None, log.read_text()
                time.sleep(0.2)
            fsspec.filesystem("s3", **options).mkdir("puzzles")
            yield options
        finally:
            weed.kill()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def stored(name, options):
    system = fsspec.filesystem("s3", **options)
    system.invalidate_cache()
    return {path.split("/", 2)[2]: system.cat_file(path) for path in system.find(f"puzzles/{name}")}


def test_a_kill_an_interrupt_and_growth_give_the_bytes_that_a_disk_gets(tmp_path, client, scheduler, options):
    note = tmp_path / "killed"

    def die_once_with_shards_half_written():
        from unriddle.datasets import _tasks

        parquet = _tasks._parquet

        def fatal(stack, folder, path, schema):
            if str(path).endswith("test/part-00002.parquet") and not note.exists():
                note.touch()
                psutil.Process().kill()
            return parquet(stack, folder, path, schema)

        _tasks._parquet = fatal

    def both(**more):
        order = {**ORDER, "scheduler": scheduler, **more}
        there = datasets.generate("s3://puzzles/made", **order, storage_options=options)
        assert note.exists()
        assert there == datasets.generate(tmp_path / "made", **order)
        assert stored("made", options) == content(tmp_path / "made")
        return there

    with pytest.raises(KeyboardInterrupt):
        stop = interrupt_at("make")
        datasets.generate(
            "s3://puzzles/made", **ORDER, scheduler=scheduler, storage_options=options, progress=stop
        )
    assert not fsspec.filesystem("s3", **options).exists("puzzles/made/_manifest.json")
    client.run(die_once_with_shards_half_written)
    both()
    grown = both(count=300)
    assert len(pd.read_parquet("s3://puzzles/made", storage_options=options)) == sum(grown.rows.values())
    assert SECRET not in json.dumps(grown.to_dict())


def test_the_command_solves_a_file_at_an_address(options):
    lines = "".join(made.puzzle + "\n" for made in unriddle.generate("sudoku", 9, seed=1, size=6))
    fsspec.filesystem("s3", **options).pipe("puzzles/lines.txt", lines.encode())
    keys = {"AWS_ACCESS_KEY_ID": KEY, "AWS_SECRET_ACCESS_KEY": SECRET}
    environment = {**os.environ, **keys, "FSSPEC_S3_ENDPOINT_URL": options["endpoint_url"]}
    words = ["solve", "s3://puzzles/lines.txt", "--shard-size=4", "--workers=1", "-o", "s3://puzzles/solved"]
    done = command("unriddle-dataset", *words, env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    frame = pd.read_parquet("s3://puzzles/solved", storage_options=options)
    assert frame.sort_values("index")["puzzle"].tolist() == lines.splitlines()


def test_other_files_and_wrong_keys_are_refused(options):
    fsspec.filesystem("s3", **options).pipe("puzzles/mine/notes.txt", b"mine")
    with pytest.raises(FileExistsError, match="s3://puzzles/mine is not empty"):
        datasets.generate("s3://puzzles/mine", "dice", 1, storage_options=options)
    with pytest.raises(OSError, match="cannot read s3://puzzles/new"):
        datasets.generate("s3://puzzles/new", "dice", 1, storage_options={**options, "secret": "wrong"})
    with pytest.raises(OSError, match="cannot read s3://puzzles/mine/notes"):
        datasets.solve(
            "unused", "s3://puzzles/mine/notes.txt", storage_options={**options, "secret": "wrong"}
        )
