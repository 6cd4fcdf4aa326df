"""The studies of the paper's model that `facecast compare cycle --study` names."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch

from edge_agent.signal.phases import Array
from edge_agent.tasks.cycle.summary import TARGETS
from training.cycle.bilstm import Design, Sequences, fit_target, selection, tensors
from training.cycle.dataset import Cycles
from training.cycle.scoring import mape, r_squared, rmse
from training.job import Job
from training.parallel import each
from training.report import Report

SEEDS = 5
SWEEPS: dict[str, tuple[str, Sequence[Any]]] = {
    "units": ("units", range(3, 14)),
    "layers": ("layers", range(1, 9)),
    "learning-rate": ("learning_rate", (1e-4, 5e-4, 1e-3, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5)),
}


def _predicted(job: Job, data: Sequences, x: torch.Tensor, run: tuple[Design, int, int]) -> Array:
    design, at, seed = run
    target = fit_target(replace(job, seed=seed), data, at, design)
    return np.asarray(target(x).detach().double().numpy())


def _runs(
    job: Job, data: Sequences, x: torch.Tensor, runs: Sequence[tuple[Design, int, int]]
) -> list[Array]:
    # Workers need the cycles only, and a raw recording can be gigabytes.
    return each(job, partial(_predicted, replace(job, recording=job.recording[:0]), data, x), runs)


def _on_advance_rate(job: Job, cycles: Cycles, runs: Sequence[tuple[Design, int]]) -> Array:
    """For each design and seed, the hold-out's ratio, R² and MAPE."""
    earlier, held_out = cycles.split()
    data = Sequences.of(earlier)
    last, actual = held_out.means[:-1, 0], held_out.means[1:, 0]
    found = _runs(job, data, tensors(held_out, data.recipe)[0], [(d, 0, s) for d, s in runs])
    return np.array(
        [
            (rmse(p, actual) / rmse(last, actual), r_squared(p, actual), mape(p, actual))
            for p in found
        ]
    )


def sweep(name: str, report: Report, job: Job, cycles: Cycles) -> None:
    key, values = SWEEPS[name]
    found = _on_advance_rate(job, cycles, [(Design(**{key: v}), job.seed) for v in values])
    report.heading(f"Sweep over {name}: the swarm's Bi-LSTM on advance rate, in float32")
    rows = [[value, *scores] for value, scores in zip(values, found, strict=True)]
    report.table((name, "ratio", "R²", "MAPE %"), rows)
    with report.figure(
        "One seed for each point. The dashed line repeats the last cycle."
    ) as figure:
        axes = figure.add_subplot(xlabel=name, ylabel="RMSE ratio")
        axes.plot([f"{value:g}" for value in values], found[:, 0], "o-")
        axes.axhline(1, color="k", linestyle="--")


def swarm(report: Report, job: Job, cycles: Cycles) -> None:
    seeds = range(job.seed, job.seed + SEEDS)
    runs = [(Design(swarm=on), seed) for seed in seeds for on in (True, False)]
    ratios = _on_advance_rate(job, cycles, runs)[:, 0].reshape(SEEDS, 2)
    report.heading("Does the swarm help? RMSE ratio on advance rate, in float32")
    rows = [[seed, *pair] for seed, pair in zip(seeds, ratios, strict=True)]
    report.table(("seed", "pso-bilstm", "bilstm"), [*rows, ["mean", *ratios.mean(axis=0)]])
    change = ratios[:, 0] - ratios[:, 1]
    margin = 2.776 * change.std(ddof=1) / np.sqrt(SEEDS)  # Student's t for five seeds.
    verdict = "helps" if change.mean() < 0 else "harms"
    report.text(
        f"The swarm changes the ratio by {change.mean():+.3f} ± {margin:.3f} (95%): it "
        f"{verdict if abs(change.mean()) > margin else 'makes no clear difference'}."
    )


def pearson(report: Report, job: Job, cycles: Cycles) -> None:
    chosen = selection(cycles.split()[0])
    report.heading("Signals by Pearson correlation with the next cycle")
    ranked = enumerate(zip(*chosen, strict=True), start=1)
    report.table(("rank", *TARGETS), [[rank, *names] for rank, names in ranked])


def paper_protocol(report: Report, job: Job, cycles: Cycles) -> None:
    whole = Sequences.of(cycles)
    order = np.random.default_rng(job.seed).permutation(len(whole.x))
    test, rest = np.split(order, [len(order) // 18])
    data = replace(whole, x=whole.x[rest], y=whole.y[rest])
    runs = [(Design(), at, job.seed) for at in range(len(TARGETS))]
    predicted = np.stack(_runs(job, data, whole.x[test], runs), axis=1)
    last, actual = (cycles.means[test + ahead, : len(TARGETS)] for ahead in (0, 1))

    def uncentred(values: Array) -> Array:
        return np.asarray(1 - np.sum((values - actual) ** 2, axis=0) / np.sum(actual**2, axis=0))

    report.heading("The paper's protocol, which flatters any model")
    report.text(
        "A random 17:1 split, signals chosen on all cycles, and R² = 1 − SSE/Σy². "
        "Do not choose a model by it."
    )
    columns = (
        uncentred(predicted),
        uncentred(last),
        r_squared(predicted, actual),
        mape(predicted, actual),
    )
    report.table(
        ("target", "paper's R²", "paper's R², last cycle", "ordinary R²", "MAPE %"),
        list(zip(TARGETS, *columns, strict=True)),
    )
