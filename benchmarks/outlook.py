"""The next minute, the response and the advice on real recordings, in int8.

python -m benchmarks.outlook --data DATA
"""

import argparse
from dataclasses import asdict
from pathlib import Path

from edge_agent.models import bundle
from edge_agent.recordings.reader import read
from edge_agent.tasks.torque.outlook.predictor import PART
from facecast.config import load
from training.job import Job
from training.report import Report
from training.torque.data import by_time
from training.torque.outlook.report import chosen
from training.torque.outlook.scoring import score

SETS = {
    "hard-rock": ("hard-rock/train", "hard-rock/test"),
    "slurry": ("slurry/train.csv", "slurry/test.csv"),
    "slurry-5s": ("slurry/5s-train.csv", "slurry/5s-test.csv"),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    starter, columns = bundle.load(bundle.STARTERS / "torque.zip").part(PART), {}
    for name, parts in SETS.items():
        site = load(Path(__file__).parents[1] / f"examples/{name}.yaml")
        train, test = (read([data / part], site) for part in parts)
        own = chosen(by_time(Job(site, train))).part
        columns[f"{name}, trained"] = score(site, test, own.validated.model if own else starter)
        columns[f"{name}, starter"] = score(site, test, starter)
    report, scores = (
        Report("The outlook on the test recordings"),
        list(map(asdict, columns.values())),
    )
    report.table(["", *columns], [[key, *(each[key] for each in scores)] for key in scores[0]])
    print(report)


if __name__ == "__main__":
    main()
