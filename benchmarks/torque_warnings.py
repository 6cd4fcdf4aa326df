"""The starter's warnings on real recordings: `python -m benchmarks.torque_warnings --data DATA`.

It steps the task over the end of each training recording, or with `--test` over the 5 s test.
"""

import argparse
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from edge_agent.recordings.reader import read
from edge_agent.tasks.torque.settings import TorqueSettings
from edge_agent.tasks.torque.task import TorqueTask
from facecast.config import load
from tests.support.torque import forecasts, starter, stepped
from training.report import Report
from training.torque.origins import Origins

TRAIN = {
    "hard-rock": ("hard-rock/train", 1420),
    # Its training recording reaches the example's limit in only three rows.
    "slurry": ("slurry/train.csv", 3.48),
    "slurry-5s": ("slurry/5s-train.csv", 5.5),
}
TEST = {"slurry-5s": ("slurry/5s-test.csv", 5.5)}
TRAIN_ROWS = 25_000

CALM_S = 120
"""An overload is torque reaching the limit after so long below it. None follows a moment if torque
stays below for as long."""


def measured(site, recording, limit):
    results = stepped(TorqueTask(site, starter()), recording)
    ahead, changed, mismatched = (
        np.array([name in result.warnings for result in results])
        for name in ("OverloadAhead", "GroundChange", "TorqueMismatch")
    )
    over, calm = recording.values["torque"] >= limit, round(CALM_S / site.period_s)
    overloads = [row for row in np.flatnonzero(over) if not over[max(row - calm, 0) : row].any()]
    onsets = np.flatnonzero(np.diff(ahead, prepend=False) & ahead)
    leads = [row - onsets[onsets < row][-1] for row in overloads if row and ahead[row - 1]]
    follows = np.convolve(over, np.ones(calm))[calm - 1 :] > 0
    withheld = [result.values.get("Advice.WithheldBy") == "ground" for result in results]
    return {
        "Ratio to persistence": Origins.of(site, recording).ratio(forecasts(results)),
        "Good, %": 100 * np.mean([result.status == "good" for result in results]),
        "Overloads forewarned": f"{len(leads)} of {len(overloads)}",
        "Median lead, s": site.period_s * float(np.median(leads or [0])),
        "OverloadAhead on, %": 100 * ahead.mean(),
        "On with no overload following, %": 100 * (ahead & ~follows).mean(),
        "Either ground warning on, %": 100 * (changed | mismatched).mean(),
        "Advice withheld for the ground, %": 100 * np.mean(withheld),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--test", action="store_true")
    args = parser.parse_args()
    columns = {}
    for name, (path, limit) in (TEST if args.test else TRAIN).items():
        site = load(Path(__file__).parents[1] / f"examples/{name}.yaml")
        site = replace(site, tasks={"torque": TorqueSettings(limit)})
        recording = read([args.data / path], site)
        columns[name] = measured(site, recording if args.test else recording[-TRAIN_ROWS:], limit)
    report = Report("The starter's warnings")
    rows = [[what, *(c[what] for c in columns.values())] for what in columns["slurry-5s"]]
    report.table(["", *columns], rows)
    print(report)


if __name__ == "__main__":
    main()
