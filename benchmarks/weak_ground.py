"""The weak-ground index against the geologists: `python -m benchmarks.weak_ground --data DATA`.

The served forms come from int8 bundles through `facecast replay`, on the test cycles with their
`rock_class` column removed. The other two are computed in float32.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import polars as pl
import torch

from edge_agent.recordings.reader import read
from edge_agent.tasks.cycle.weak_ground import features
from facecast.config import load
from tests.support.paths import ROOT
from tests.support.site import facecast
from training.cycle.data import Cycles
from training.cycle.ground_index import Index
from training.cycle.ground_scores import GroundScores
from training.cycle.weak_ground import Graded
from training.report import Report

TABLES = {"cycles": "", "graded": "graded-"}


def replayed(config, table, *options):
    log = table.with_name("log.csv")
    facecast("replay", "--config", config, *options, "--out", log, table)
    return pl.read_csv(log, infer_schema_length=None)["weak_ground"].to_numpy()


def tpi(graded):
    """Over the last ten cycles."""
    advance, _, torque, _, rpm = np.moveaxis(graded.levels[:, -10:], 2, 0)
    return np.nanmean(torque * rpm / advance, axis=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data, report = parser.parse_args().data, Report("Weak ground on the test cycles")
    for name, prefix in TABLES.items():
        config = ROOT / f"examples/{name}.yaml"
        paths = [data / "cycles" / f"{prefix}{part}.csv" for part in ("train", "test")]
        site = load(config)
        train, test = (Graded.of(Cycles.of(site, read([path], site))) for path in paths)
        with tempfile.TemporaryDirectory() as folder:
            bundle, table = Path(folder) / "cycle.zip", Path(folder) / "ungraded.csv"
            pl.read_csv(paths[1], infer_schema=False).drop("rock_class").write_csv(table)
            facecast("train", "cycle", "--config", config, "--out", bundle, paths[0])
            forms = {"grades": replayed(config, table, "--bundle", bundle)}
            forms["own past"] = replayed(config, table)
        without_rpm = Index(features(train.levels, with_rpm=False), train.weak)
        given = torch.tensor(features(test.levels, with_rpm=False))
        forms["grades, without rpm"] = without_rpm(given).detach().numpy()[:, 0]
        # It reaches 0.5, and so warns, on a tenth of the sound training cycles.
        threshold = np.quantile(tpi(train)[train.weak == 0], 0.1)
        forms["TPI alone"] = threshold / (threshold + tpi(test))
        report.heading(paths[1].name)
        rows = [[form, *GroundScores.of(index, test.weak)] for form, index in forms.items()]
        report.table(("index", *GroundScores._fields), rows)
    print(report)


if __name__ == "__main__":
    main()
