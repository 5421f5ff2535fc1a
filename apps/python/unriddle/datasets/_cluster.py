"""The Dask cluster, which only decides who runs a task and when."""

from __future__ import annotations

import contextlib
import logging
import pkgutil
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from typing import Any, Callable

import dask
from dask.system import CPU_COUNT
from distributed import Client, KilledWorker, LocalCluster, as_completed

from .. import _requests
from . import _tasks
from ._settings import Progress

_LOOPBACK = "127.0.0.1"
# An object store fails a request now and then.
_RETRIES = 2
# These feed a dashboard, which a local cluster lacks, and take time from the workers.
_UNWATCHED = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "500ms",
    "distributed.admin.system-monitor.interval": "5s",
    "distributed.admin.system-monitor.gil.enabled": False,
}


@contextlib.contextmanager
def connected(scheduler: str | None, workers: int | None) -> Iterator[Any]:
    """A client of the scheduler at an address, or else of a process for each worker on this machine."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(dask.config.set({} if scheduler else _UNWATCHED))
        cluster = scheduler or stack.enter_context(_local(workers or CPU_COUNT))
        yield stack.enter_context(Client(cluster, set_as_default=False))


def _local(workers: int) -> Any:
    try:
        return LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host=_LOOPBACK,
            dashboard_address=f"{_LOOPBACK}:0",
            worker_dashboard_address=f"{_LOOPBACK}:0",
            scheduler_kwargs={"dashboard": False},
            silence_logs=logging.ERROR,
        )
    except RuntimeError as error:
        advice = 'each imports your script, so make this call under `if __name__ == "__main__":`'
        raise RuntimeError(f"the workers did not start: {advice}") from error


def refuse_nonsense(scheduler: str | None, workers: int | None) -> None:
    if workers is not None:
        _requests.whole("workers", workers, 1, 1024)
        if scheduler is not None:
            raise ValueError("workers is for a local cluster, and a scheduler has its own")


def check_installations(client: Any) -> None:
    """Dask would say only that it cannot deserialise a task. Asking needs no package."""
    question = (pkgutil.resolve_name, f"{_tasks.__name__}:EDITION")
    try:
        answers = {"the scheduler": client.run_on_scheduler(*question)}
    except (ImportError, AttributeError) as error:
        answers = {"the scheduler": error}
    workers = client.run(*question, on_error="return")
    answers.update((f"the worker {address}", answer) for address, answer in sorted(workers.items()))
    faults = [f"{who} {fault}" for who, answer in answers.items() if (fault := _fault(answer))]
    if faults:
        more = f"; and {len(faults) - 3} more" if len(faults) > 3 else ""
        raise RuntimeError(
            f"{'; '.join(faults[:3])}{more}. Install the same unriddle[dask] as here, "
            f"version {_tasks.EDITION[0]}, for the scheduler and every worker, and restart them"
        )


def _fault(answer: Any) -> str | None:
    if isinstance(answer, ImportError):
        return f"lacks the package or a part of it ({answer})"
    if isinstance(answer, AttributeError):
        return "has an older Unriddle"
    # A worker that does not answer is Dask's to give up on.
    if isinstance(answer, OSError) or answer == _tasks.EDITION:
        return None
    if isinstance(answer, Exception):
        return f"cannot load Unriddle ({answer})"
    return f"has Unriddle {answer[0]}" + (" with other generators" if answer[0] == _tasks.EDITION[0] else "")


def run(
    client: Any,
    task: Callable[..., None],
    job: object,
    arguments: Sequence[tuple[Any, ...]],
    total: int,
    progress: Progress | None,
) -> None:
    """Runs the tasks that are left of a stage's `total`. Dask gives those of a dead worker to another."""

    # Dask would take a named tuple apart, looking for futures in it, once for each task.
    def bound(numbers: tuple[Any, ...]) -> None:
        task(job, *numbers)

    bound.__name__ = task.__name__
    report = progress or (lambda *_: None)
    done = total - len(arguments)
    report(task.__name__, done, total)
    futures = as_completed(client.map(bound, arguments, pure=False, retries=_RETRIES), loop=client.loop)
    for future in futures:
        try:
            # There is nothing to fetch from a worker, which may be gone by now.
            if future.status != "finished":
                future.result()
        except KilledWorker as error:
            advice = "perhaps for lack of memory: a rerun with fewer workers resumes"
            raise RuntimeError(f"every worker that took one task died, {advice}") from error
        except CancelledError as error:
            raise RuntimeError("the scheduler was lost, or cancelled the work: a rerun resumes") from error
        except (OSError, ValueError):
            raise
        except Exception as error:
            # A worker may have joined since the start.
            check_installations(client)
            raise RuntimeError(f"a task failed with {error!r}: a rerun resumes") from error
        done += 1
        report(task.__name__, done, total)
