"""The cable task's accuracy: `python -m benchmarks.cable --data DATA`.

Every figure comes from a bundle that `facecast train` wrote and `facecast replay` ran, except
with `--networks`, `--paper-protocol` and `--choice`.
"""

import argparse
import shutil
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from time import process_time

import numpy as np
import polars as pl
import rainflow

from edge_agent.core.recording import Recording, joined
from edge_agent.models.bundle import STARTERS
from edge_agent.recordings.reader import read
from edge_agent.simulator import cable
from edge_agent.tasks.cable.fatigue import damage
from edge_agent.tasks.cable.settings import Curve
from facecast.config import load
from tests.support.paths import ROOT
from tests.support.site import facecast
from training.cable.choice import choose
from training.cable.data import Split, by_time, prepare
from training.cable.models import estimated, fit_module, view_of
from training.cable.networks import NETWORKS
from training.cable.scoring import HEADERS, Estimates
from training.cable.starter import training_runs
from training.cable.studies import paper_protocol
from training.job import Job
from training.report import Report

SHEARER, BEAM = ROOT / "examples/shearer.yaml", ROOT / "examples/fibre-beam.yaml"
UNSEEN_SPEED, BEYOND_SPEED = 8.0, 12.0
SPEEDS = tuple(speed for speed in cable.SPEEDS if speed != UNSEEN_SPEED)
MODELS = ("memory", "memory-linear", "linear")


def written(folder: Path, runs: list[Recording]) -> Path:
    folder.mkdir()
    for number, run in enumerate(runs):
        rows = pl.DataFrame({"time": run.times - run.times[0], **run.values})
        rows.write_csv(folder / f"{number:04}.csv", float_precision=4)
    return folder


def trained(folder: Path, config: Path, model: str, recordings: Path, *options: str) -> Path:
    path = folder / f"{config.stem}-{model}.zip"
    arguments = ("--config", config, "--out", path, "--model", model, *options, recordings)
    lines = facecast("train", "cable", *arguments).splitlines()
    print(next(line for line in lines if "hold-out error" in line), flush=True)
    return path


def replayed(config: Path, model: Path, recordings: Path) -> Estimates:
    site, out = load(config), model.with_suffix(".csv")
    facecast("replay", "--config", config, "--bundle", model, "--out", out, recordings)
    outputs, values = site.tasks["cable"].outputs, read([recordings], site).values
    truth = np.column_stack([values[name] for name in outputs])
    if site.tasks["cable"].zero_each_run:
        truth -= truth[0]
    return Estimates(pl.read_csv(out).select(outputs).to_numpy(), truth)


def tables(report: Report, config: Path, models: dict[str, Path], recordings: Path) -> None:
    scores = {name: replayed(config, path, recordings) for name, path in models.items()}
    outputs, rows = load(config).tasks["cable"].outputs, []
    for name, score in scores.items():
        table = pl.read_csv(models[name].with_suffix(".csv"))
        low, high = (
            table.select(f"{output}_{end}" for output in outputs).cast(float).to_numpy()
            for end in ("lo", "hi")
        )
        covered = np.mean((low <= score.truth) & (score.truth <= high))
        interval = ("none", "none") if np.isnan(low).all() else (covered, np.mean(high - low) / 2)
        rows.append((name, *score.row(), 1 - score.r2.mean(), *interval))
    report.table(("model", *HEADERS, "1 - R²", "in the interval", "mean ±"), rows)
    report.table(("largest error", *outputs), [(n, *s.largest) for n, s in scores.items()])
    if fatigue := load(config).tasks["cable"].fatigue:
        true = miner(next(iter(scores.values())).truth, fatigue.curve)
        ratios = [(n, *(miner(s.values, fatigue.curve) / true)) for n, s in scores.items()]
        report.table(("damage / true damage", *outputs), ratios)


def miner(stresses: np.ndarray, curve: Curve) -> np.ndarray:
    counted = (rainflow.extract_cycles(column.tolist()) for column in stresses.T)
    return np.array([damage((cycle[:3] for cycle in cycles), curve) for cycles in counted])


def simulated(folder: Path, names: list[str], rounds: int) -> Report:
    training = written(folder / "training", training_runs(SPEEDS, rounds))
    models = {name: trained(folder, SHEARER, name, training, "--simulated") for name in names}
    return tested(folder, models, f"Trained at {', '.join(f'{s:g}' for s in SPEEDS)} m/min")


def unseen_runs() -> dict[str, list[Recording]]:
    return {
        f"30 single bends at {UNSEEN_SPEED:g} m/min": [
            cable.bend(UNSEEN_SPEED, seed) for seed in range(100, 130)
        ],
        f"An hour's shift at {UNSEEN_SPEED:g} m/min, with snags and tight loops": [
            cable.shift(3600, 200, speeds=(UNSEEN_SPEED,))
        ],
        f"30 single bends at {BEYOND_SPEED:g} m/min, faster than any in training": [
            cable.bend(BEYOND_SPEED, seed) for seed in range(300, 330)
        ],
    }


def tested(folder: Path, models: dict[str, Path], title: str) -> Report:
    report = Report(title, simulated=True)
    for number, (test, runs) in enumerate(unseen_runs().items()):
        report.heading(test)
        tables(report, SHEARER, models, written(folder / f"test-{number}", runs))
    return report


def real(folder: Path, names: list[str], data: Path) -> Report:
    models = {name: trained(folder, BEAM, name, data / "fibre/run-23.txt") for name in names}
    report = Report("A real beam: trained on run 23, replayed on run 25")
    tables(report, BEAM, models, data / "fibre/run-25.txt")
    return report


def split_of(runs: list[Recording], epochs: int | None = None) -> Split:
    job = Job(load(SHEARER), joined(runs), epochs=epochs, simulated=True, workers=1)
    return by_time(prepare(job))


def as_in_the_paper(epochs: int | None) -> Report:
    """As many rows as the paper has, of single bends at its speeds."""
    bends = [cable.bend(speed, 500 + at) for at, speed in enumerate((6.0, 8.0, 10.0) * 30)]
    report = Report("90 single bends", simulated=True)
    paper_protocol(report, split_of(bends, epochs), ["tcn-bilstm-se", "memory", "linear"])
    return report


def side_by_side(names: list[str], rounds: int, epochs: int | None) -> Report:
    """In float32 and without the task's step, which would take longer than the fits."""
    split = split_of(training_runs(SPEEDS, rounds))
    job = split.data.job
    tests = {
        title: prepare(replace(job, recording=joined(runs)))
        for title, runs in unseen_runs().items()
    }
    scored = [(split.data, split.scored), *((data, data.usable) for data in tests.values())]
    features = cache(lambda view: [data.features(view, rows) for data, rows in scored])
    table = []
    capped = replace(split, data=replace(split.data, job=replace(job, epochs=epochs)))
    for name in names:
        view, started = view_of(name, split), process_time()
        module = fit_module(capped if name in NETWORKS else split, name, view)
        seconds = round(process_time() - started)
        scores = [
            Estimates(estimated(module, x), data.truth[rows])
            for x, (data, rows) in zip(features(view), scored, strict=True)
        ]
        table.append([name, seconds, *(score.mse for score in scores), scores[1].r2.mean()])
        print(*table[-1], flush=True)
    report = Report(f"Scaled MSE after fitting on {len(split.seen):,} rows", simulated=True)
    for number, title in enumerate(tests, 1):
        report.text(f"Test {number}: {title}.")
    report.table(("model", "fit, CPU s", "hold-out", "test 1", "test 2", "test 3", "R², 1"), table)
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="the real recordings; without it, simulated only")
    parser.add_argument("--model", action="append", help=f"default: {', '.join(MODELS)}")
    parser.add_argument("--rounds", type=int, default=25, help="of simulated training; 0 for none")
    parser.add_argument("--networks", action="store_true", help="compare all models instead")
    parser.add_argument("--epochs", type=int, help="for --networks and --paper-protocol")
    parser.add_argument("--paper-protocol", action="store_true", help="score shuffled rows instead")
    parser.add_argument("--choice", action="store_true", help="only say what train would choose")
    parser.add_argument("--starter", action="store_true", help="test it, not simulated training")
    args = parser.parse_args()
    if args.networks:
        print(side_by_side(args.model or [*MODELS, *NETWORKS], args.rounds, args.epochs))
    elif args.paper_protocol:
        print(as_in_the_paper(args.epochs))
    elif args.choice:
        print(choose(split_of(training_runs(SPEEDS, args.rounds)))[1].en)
    else:
        through_replay(args)


def through_replay(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        if args.starter:
            starter = Path(shutil.copy(STARTERS / "cable.zip", folder))
            print(tested(Path(folder), {"starter": starter}, "The starter"), end="\n\n")
        elif args.rounds:
            print(simulated(Path(folder), args.model or MODELS, args.rounds), end="\n\n")
        if args.data:
            print(real(Path(folder), args.model or MODELS, args.data))


if __name__ == "__main__":
    main()
