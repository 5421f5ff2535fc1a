"""A real cluster of two processes on loopback, for the tests of datasets."""

import pytest
from distributed import Client, LocalCluster

from common import LOOPBACK


@pytest.fixture(scope="module")
def client():
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster, Client(cluster) as client:
        yield client


@pytest.fixture
def scheduler(client):
    return client.scheduler.address
