"""Wall time and peak memory of each command, on small and large simulated inputs.

python -m benchmarks.commands [--days N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.site import FACECAST, write_config


def timed(*arguments: object) -> tuple[float, float]:
    """Seconds and peak MiB of one process."""
    with tempfile.TemporaryFile() as log:
        began = time.perf_counter()
        process = subprocess.Popen(list(map(str, arguments)), stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read().decode())
    return seconds, usage.ru_maxrss / 1024


def row(label: str, *arguments: object, repeats: int = 1) -> None:
    seconds, peak = sorted(timed(*arguments) for _ in range(repeats))[repeats // 2]
    print(f"{label:52}{seconds:8.2f}{peak:7.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=4, help="the length of the long replay")
    days = parser.parse_args().days
    print(f"{'command':52}{'s':>8}{'MiB':>7}")
    row("python -c pass, the floor", sys.executable, "-c", "pass", repeats=5)
    row("facecast --help", FACECAST, "--help", repeats=5)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def site(name: str, source: str, **changes: object) -> tuple[str, Path]:
            (folder / name).mkdir()
            return "--config", write_config(folder / name, source, **changes)

        def recording(machine: str, seconds: int) -> Path:
            path = folder / f"{machine}-{seconds}.csv"
            options = "--machine", machine, "--seconds", seconds, "--seed", 77, "--out", path
            timed(FACECAST, "simulate", *options)
            return path

        both, shearer = site("both", "config.yaml"), site("shearer", "examples/shearer.yaml")
        torque = site("torque", "config.yaml", tasks={"cycle": None})
        short, day, long = (recording("tbm", s) for s in (600, 86_400, days * 86_400))
        shift, out = recording("shearer", 3600), ("--out", folder / "out.csv")
        row("replay torque, 10 minutes", FACECAST, "replay", *torque, *out, short, repeats=3)
        row("replay torque, a day", FACECAST, "replay", *torque, *out, day)
        row(f"replay torque, {days} days", FACECAST, "replay", *torque, *out, long)
        row("replay torque and cycle, a day", FACECAST, "replay", *both, *out, day)
        row("replay cable, an hour at 10 Hz", FACECAST, "replay", *shearer, *out, shift)
        for task, config, label, data in (
            ("torque", both, "a day", day),
            ("cycle", both, f"{days} days", long),
            ("cable", shearer, "an hour at 10 Hz", shift),
        ):
            model, report = folder / f"{task}.zip", ("--out", folder / "report.html")
            row(f"train {task}, {label}", FACECAST, "train", task, *config, "--out", model, data)
            row(f"explain {task}", FACECAST, "explain", *config, "--bundle", model, *report, data)
            row(f"deploy {task}, with no agent running", FACECAST, "deploy", *config, model)


if __name__ == "__main__":
    main()
