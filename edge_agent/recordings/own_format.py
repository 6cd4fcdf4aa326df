"""The names that the recorder and the reader agree on."""

import re
from pathlib import Path

VERSION = 1
ENCODING = "utf-8-sig"

RUN = f"facecast_v{VERSION}_run"
"""The header of a number that rises with each start of the agent. It carries the version."""

ANY_RUN = re.compile(r"facecast_v(\d+)_run")

SIMULATED = "facecast_simulated"
"""The header by which a file of `facecast simulate` says that no machine made its rows."""

TICK = "periods_elapsed"
"""The header of the periods since the run began, followed by the period, as in `[0.1 s]`."""

OUTPUT_PREFIX = "out:"

_NAME = re.compile(r"facecast-(\d{14})-\d{6,}\.csv(\.gz)?")


def file_name(run: int, part: int) -> str:
    return f"facecast-{run}-{part:06}.csv"


def run_of(path: Path) -> int:
    """The run that wrote this file, or 0 if no recorder did."""
    match = _NAME.fullmatch(path.name)
    return int(match[1]) if match else 0


def named(path: Path) -> bool:
    return run_of(path) > 0


def packed(path: Path) -> Path:
    return path.with_name(f"{path.name}.gz")
