"""Independent fits, on all local cores or on a Ray cluster, through one code path."""

import os
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, TypeVar

import joblib
from threadpoolctl import threadpool_limits

from edge_agent.core.errors import Refusal
from training.job import Job

Item = TypeVar("Item")
Done = TypeVar("Done")


def each(job: Job, work: Callable[[Item], Done], items: Sequence[Item]) -> list[Done]:
    """`[work(item) for item in items]`. Each call must seed itself and use no outside state."""
    backend, workers = "loky", max(min(job.workers or joblib.cpu_count(), len(items)), 1)
    if job.cluster:
        _join(job.cluster)
        backend, workers = "ray", -1
    with joblib.parallel_config(backend, n_jobs=workers):
        calls = (joblib.delayed(_on_one_thread)(work, item) for item in items)
        return list(joblib.Parallel(batch_size=1, max_nbytes=None)(calls))


def grid(
    job: Job, work: Callable[[Any, Any], Done], rows: Sequence[object], columns: Sequence[object]
) -> list[list[Done]]:
    """`[[work(row, column) for column in columns] for row in rows]`, run as `each` does."""
    done = iter(each(job, lambda pair: work(*pair), list(product(rows, columns))))
    return [[next(done) for _ in columns] for _ in rows]


def _on_one_thread(work: Callable[[Item], Done], item: Item) -> Done:
    # The order of a threaded sum varies with the machine, and results must not.
    with threadpool_limits(1):
        return work(item)


def _join(address: str) -> None:
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        import ray
        from ray.util.joblib import register_ray
    except ModuleNotFoundError:
        raise Refusal(
            "--cluster needs Ray: pip install '.[cluster]' in the source folder"
        ) from None
    if not ray.is_initialized():
        try:
            ray.init(address=address, logging_level="ERROR")
        except (ConnectionError, ValueError) as error:
            raise Refusal(f"cannot join the Ray cluster at {address}: {error}") from None
    register_ray()
