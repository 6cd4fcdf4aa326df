"""Time and peak memory of each command, on simulated inputs from ten minutes to ten shifts.

python -m benchmarks.commands [--only PATTERN] [--logbook FOLDER]
"""

import argparse
import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from facecast.config import load
from tests.support.site import FACECAST, write_config

SHIFT_S = 8 * 3600
TBM_S = {"10 minutes": 600, "a shift": SHIFT_S, "ten shifts": 10 * SHIFT_S}
SEED = 77
"""No model was trained or tuned on it."""

_POLARS = "import sys, polars; polars.read_csv(sys.argv[1], try_parse_dates=True)"


def timed(*arguments):
    """Wall seconds, CPU seconds and peak MiB of one process. A function stands for its result."""
    command = [str(each() if callable(each) else each) for each in arguments]
    with tempfile.TemporaryFile() as log:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read().decode())
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def cases(folder, logbook):
    """Each label with its command. An input is made when a command first needs it."""

    def site(name, source, **changes):
        (folder / name).mkdir()
        return "--config", write_config(folder / name, source, **changes)

    def recording(machine, seconds):
        @functools.cache
        def made():
            path = folder / f"{machine}-{seconds}.csv"
            options = "--machine", machine, "--seconds", seconds, "--seed", SEED, "--out", path
            timed(FACECAST, "simulate", *options)
            return path

        return made

    def out(name):
        return "--out", folder / name

    both, shearer = site("both", "config.yaml"), site("shearer", "examples/shearer.yaml")
    torque = site("torque", "config.yaml", tasks={"cycle": None})
    drives = {size: recording("tbm", seconds) for size, seconds in TBM_S.items()}
    hour = recording("shearer", 3600)

    yield "python -c pass, the floor", sys.executable, "-c", "pass"
    yield "--help", FACECAST, "--help"
    yield "simulate, a shift", FACECAST, "simulate", "--seconds", SHIFT_S, *out("shift.csv")
    for size, drive in drives.items():
        yield f"polars reads it, the floor, {size}", sys.executable, "-c", _POLARS, drive
        yield f"init, {size}", FACECAST, "init", *out(f"{size}.yaml"), drive
        yield f"replay, {size}", FACECAST, "replay", *both, *out("out.csv"), drive
        yield f"report, {size}", FACECAST, "report", *both, *out("report.html"), drive
    shift, shifts = drives["a shift"], drives["ten shifts"]
    yield "replay torque alone, a shift", FACECAST, "replay", *torque, *out("out.csv"), shift
    yield "replay cable, an hour at 10 Hz", FACECAST, "replay", *shearer, *out("out.csv"), hour
    yield "report cable, an hour at 10 Hz", FACECAST, "report", *shearer, *out("cable.html"), hour
    if logbook:
        shutil.copytree(logbook, load(torque[1]).logbook_folder)
        report = FACECAST, "report", *torque, *out("report.html")
        yield "report from the logbook, its last day", *report
        yield "report from the logbook, all of it", *report, "--from", "2000-01-01"
    yield "train torque, ten shifts", FACECAST, "train", "torque", *both, *out("long.zip"), shifts
    for task, config, size, data in (
        ("torque", both, "a shift", shift),
        ("cycle", both, "ten shifts", shifts),
        ("cable", shearer, "an hour at 10 Hz", hour),
    ):
        model = folder / f"{task}.zip"
        explain = FACECAST, "explain", *config, "--bundle", model, *out("explained.html")
        yield f"train {task}, {size}", FACECAST, "train", task, *config, "--out", model, data
        yield f"explain what train {task} made, {size}", *explain, data
        yield f"deploy what train {task} made of {size}", FACECAST, "deploy", *config, model


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression, sought in each label")
    parser.add_argument("--logbook", type=Path, help="a TBM's logbook to report from")
    args = parser.parse_args()
    print(f"{'command':52}{'wall s':>8}{'CPU s':>8}{'MiB':>7}")
    with tempfile.TemporaryDirectory() as scratch:
        for label, *command in cases(Path(scratch), args.logbook):
            if re.search(args.only, label):
                wall_s, cpu_s, mib = timed(*command)
                print(f"{label:52}{wall_s:8.2f}{cpu_s:8.2f}{mib:7.0f}", flush=True)


if __name__ == "__main__":
    main()
