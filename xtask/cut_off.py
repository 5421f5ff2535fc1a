"""Makes a dataset in S3 on a cluster of network namespaces, and cuts one of its four workers off mid-run.

Run it as root, with unriddle[dask] and s3fs installed, and with `WEED` naming SeaweedFS's program.
"""

from __future__ import annotations

import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from distributed import Client

from unriddle import datasets

# The hub has the bridge, the S3 server and the client. No namespace has a route out.
HOSTS = ["hub", "scheduler", "worker1", "worker2", "worker3", "worker4"]
ADDRESSES = {host: f"10.77.0.{number}" for number, host in enumerate(HOSTS, 1)}
S3_PORT, SCHEDULER = 21833, f"tcp://{ADDRESSES['scheduler']}:21786"
KEYS = {"accessKey": "dummy-key", "secretKey": "dummy-secret"}
ORDER: dict[str, Any] = {"kind": "sudoku weight=3 maze", "count": 20_000, "seed": 1, "shard_size": 500}


def ip(words: str) -> None:
    subprocess.run(["ip", *words.split()], check=True)


def inside(host: str, *command: str) -> list[str]:
    return ["ip", "netns", "exec", f"unriddle-{host}", *command]


def wire(stack: contextlib.ExitStack) -> None:
    for host in HOSTS:
        ip(f"netns add unriddle-{host}")
        stack.callback(ip, f"netns delete unriddle-{host}")
        ip(f"-n unriddle-{host} link set lo up")
        if host == "hub":
            ip("-n unriddle-hub link add eth0 type bridge")
        else:
            ip(f"-n unriddle-hub link add {host} type veth peer name eth0 netns unriddle-{host}")
            ip(f"-n unriddle-hub link set {host} master eth0 up")
        ip(f"-n unriddle-{host} address add {ADDRESSES[host]}/24 dev eth0")
        ip(f"-n unriddle-{host} link set eth0 up")


def serve(stack: contextlib.ExitStack, folder: Path) -> None:
    def start(host: str, program: str, words: str) -> None:
        log = stack.enter_context((folder / f"{host}.log").open("w"))
        process = subprocess.Popen(inside(host, program, *words.split()), cwd=folder, stdout=log, stderr=log)
        stack.enter_context(process)
        stack.callback(process.kill)

    user = {"name": "test", "credentials": [KEYS], "actions": ["Admin"]}
    (folder / "users.json").write_text(json.dumps({"identities": [user]}))
    weed = f"server -s3 -ip={ADDRESSES['hub']} -s3.port={S3_PORT} -s3.config=users.json -dir=."
    weed += " -master.telemetry=false -master.volumeSizeLimitMB=64 -volume.max=64 -volume.minFreeSpace=0"
    start("hub", os.environ["WEED"], f"{weed} -filer.localSocket=filer.sock -s3.localSocket=s3.sock")
    start("scheduler", sys.executable, f"-m dask scheduler --host {SCHEDULER} --no-dashboard")
    for host in HOSTS[2:]:
        start(host, sys.executable, f"-m dask worker {SCHEDULER} --nthreads 1 --no-nanny --no-dashboard")


def make(folder: Path) -> None:
    start, seen = time.monotonic(), set()

    def note(event: str) -> None:
        print(f"{time.monotonic() - start:5.0f} s  {event}", flush=True)

    def progress(stage: str, done: int, total: int) -> None:
        if (stage, done) == ("make", total // 4):
            ip("link set worker4 nomaster")
            note(f"worker4 is cut off, after {done} of {total} parts")
        if stage not in seen:
            seen.add(stage)
            note(f"{stage} starts with {len(client.nthreads())} workers")

    with Client(SCHEDULER, timeout=120) as client:
        client.wait_for_workers(4)
        while socket.socket().connect_ex((ADDRESSES["hub"], S3_PORT)):
            time.sleep(1)
        start = time.monotonic()
        made = datasets.generate("s3://puzzles/made", **ORDER, scheduler=SCHEDULER, progress=progress)
    note(f"done: {made}")
    ip("link set worker4 master eth0")
    assert made == datasets.generate(folder / "alone", **ORDER, workers=1)
    # This reads every shard back, and would report progress if one had to be made again.
    assert made == datasets.generate("s3://puzzles/made", **ORDER, progress=lambda *_: sys.exit("damaged"))
    note(f"all {len(made.shards)} shards have the SHA-256 of those that one worker wrote to a disk")


def main() -> None:
    os.environ.update(
        AWS_ACCESS_KEY_ID=KEYS["accessKey"],
        AWS_SECRET_ACCESS_KEY=KEYS["secretKey"],
        AWS_EC2_METADATA_DISABLED="true",
        FSSPEC_S3_ENDPOINT_URL=f"http://{ADDRESSES['hub']}:{S3_PORT}",
    )
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        wire(stack)
        serve(stack, Path(folder))
        subprocess.run(inside("hub", sys.executable, __file__, folder), check=True)


if __name__ == "__main__":
    make(Path(sys.argv[1])) if sys.argv[1:] else main()
