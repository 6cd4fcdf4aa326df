"""The reader's speed and memory on generated archives, beside a bare polars read of the same file.

python -m benchmarks.reading [--rows N] [--wide-rows N] [--files N]
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import polars as pl

from edge_agent.core.site import Signal, Site
from edge_agent.recordings.reader import read, stream
from edge_agent.simulator import tbm
from edge_agent.tasks.torque.settings import TorqueSettings

UNITS = dict(list(tbm.UNITS.items())[:7])


def write(path: Path, rows: int, columns: int, start: int = 0) -> None:
    names = [*(f"tag_{i}" for i in range(columns - len(UNITS))), *UNITS]
    random, step = np.random.default_rng(0), 2_000_000 // columns
    with path.open("wb") as file:
        for first in range(0, rows, step):
            seconds = 1_700_000_000 + start + np.arange(first, min(first + step, rows))
            values = random.normal(1000, 100, (len(seconds), columns))
            frame = pl.DataFrame(values, names, orient="row")
            frame.insert_column(0, pl.Series("time", seconds * 1000).cast(pl.Datetime("ms")))
            frame.write_csv(
                file, include_header=first == 0, float_precision=2, datetime_format="%F %T"
            )


def measure(how: str, path: Path) -> tuple[int, float, float, float]:
    """Rows, wall seconds, CPU seconds and peak MiB."""
    signals = {name: Signal(unit) for name, unit in UNITS.items()}
    site = Site(signals, {"torque": TorqueSettings(limit=2000)})
    wall, cpu = time.perf_counter(), time.process_time()
    if how == "read":
        rows = len(read([path], site))
    elif how == "stream":
        rows = sum(map(len, stream([path], site)))
    else:
        files = sorted(path.iterdir()) if path.is_dir() else path
        rows = len(pl.scan_csv(files, try_parse_dates=True).select("time", *UNITS).collect())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return rows, time.perf_counter() - wall, time.process_time() - cpu, peak


def alone(job, *arguments):
    """In a fresh process, so that each peak of memory is its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def write_many(folder: Path, files: int) -> None:
    folder.mkdir()
    for number in range(files):
        write(folder / f"{number}.csv", 2000, 19, start=number * 3000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=8_500_000)
    parser.add_argument("--wide-rows", type=int, default=259_200)
    parser.add_argument("--files", type=int, default=300)
    options = parser.parse_args()
    cases = {
        "7 columns, a tenth": (write, options.rows // 10, 7),
        "7 columns": (write, options.rows, 7),
        "7 of 199 columns": (write, options.wide_rows, 199),
        f"{options.files} files of a cycle": (write_many, options.files),
    }
    print(f"{'input':24}{'how':8}{'rows':>11}{'wall s':>8}{'CPU s':>8}{'MiB':>7}")
    for name, (make, *sizes) in cases.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "archive.csv"
            alone(make, path, *sizes)
            for how in ("stream", "read", "polars"):
                rows, wall, cpu, peak = alone(measure, how, path)
                print(f"{name:24}{how:8}{rows:11,}{wall:8.2f}{cpu:8.2f}{peak:7.0f}", flush=True)


if __name__ == "__main__":
    main()
