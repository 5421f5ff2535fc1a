"""A scheduler or a worker that does not have this package is named."""

import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

from common import LOOPBACK
from unriddle import datasets


def test_each_is_named_before_the_folder_is_claimed(tmp_path):
    def change_version():
        from unriddle.datasets import _tasks

        _tasks.EDITION = ("0.0.1", {})

    def uninstall():
        for name in [name for name in sys.modules if name.startswith("unriddle")]:
            sys.modules[name] = None
        sys.modules["unriddle"] = None

    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster, Client(cluster) as client:
        other, bare = sorted(client.nthreads())
        client.run(change_version, workers=[other])
        client.run(uninstall, workers=[bare])
        with pytest.raises(
            RuntimeError, match=f"{other} has Unriddle 0.0.1; the worker {bare} lacks the package"
        ):
            datasets.generate(tmp_path / "made", "dice", 1, scheduler=cluster.scheduler_address)
    assert not (tmp_path / "made").exists()


def test_so_is_the_scheduler(tmp_path):
    hidden = (
        "import sys; sys.modules['unriddle'] = None; from distributed.cli.dask_scheduler import main; main()"
    )
    words = ["--host=127.0.0.1", "--port=0", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    command = [sys.executable, "-c", hidden, *words, "--scheduler-file", tmp_path / "scheduler.json"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            with Client(scheduler_file=tmp_path / "scheduler.json") as client:
                address = client.scheduler.address
            with pytest.raises(RuntimeError, match="the scheduler lacks the package"):
                datasets.generate(tmp_path / "made", "dice", 1, scheduler=address)
        finally:
            process.kill()
