"""The default torque training at scale: `python -m benchmarks.torque_training [ROWS...]`.

It times the whole `facecast train` command on a simulated recording, reading included.
"""

import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path

import polars as pl

from edge_agent.simulator.tbm import START_TIME, simulate
from tests.support.site import FACECAST, write_config
from training.report import Report

PAPER_ROWS = 850_000


def write_drives(folder, rows):
    """One drive of the paper's size at most, repeated at later times until there are enough."""
    drive = pl.DataFrame(dict(simulate(min(rows, PAPER_ROWS)).recording.values))
    for start in range(0, rows, PAPER_ROWS):
        part = drive.head(rows - start)
        seconds = pl.int_range(len(part)) + int(START_TIME) + start
        part.with_columns(time=pl.from_epoch(seconds)).write_csv(
            folder / f"{start}.csv", float_precision=4
        )


def measure(rows):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (drives := folder / "drives").mkdir()
        write_drives(drives, rows)
        command = ["train", "torque", "--config", write_config(folder), "--out", folder / "t.zip"]
        started = time.monotonic()
        _, status, usage = os.wait4(subprocess.Popen([FACECAST, *command, drives]).pid, 0)
        if status:
            raise SystemExit("training failed")
        wall = time.monotonic() - started
    return [f"{rows:,}", wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 2**20]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=int, nargs="*", default=[PAPER_ROWS, 10 * PAPER_ROWS])
    report = Report("Default torque training", simulated=True)
    report.table(["Rows", "Wall s", "CPU s", "Peak GiB"], [*map(measure, parser.parse_args().rows)])
    print(report)


if __name__ == "__main__":
    main()
