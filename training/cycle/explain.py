"""`facecast explain`: how much worse a cycle model gets when it is denied one signal."""

from dataclasses import replace

import msgspec
import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.models.model import Model
from edge_agent.signal.phases import Array
from edge_agent.tasks.cycle.features import inputs
from edge_agent.tasks.cycle.past_cycles import Past
from edge_agent.tasks.cycle.predictor import BEFORE, REFINED, Predictor
from edge_agent.tasks.cycle.preprocessing import Preprocessing
from edge_agent.tasks.cycle.summary import LEVELS, TARGETS
from training.cycle.dataset import Cycles
from training.cycle.scoring import rmse
from training.job import Job
from training.report import Report

FEWEST = 10
SHUFFLES = 5
MOST_SHOWN = 25


def explain(job: Job, model: Model) -> Report:
    cycles = Cycles.of(job.site, job.recording)
    if len(cycles) < FEWEST:
        raise Refusal(
            f"too few cycles: the recordings hold {len(cycles)}, and an explanation needs "
            f"{FEWEST} or more; add recordings"
        )
    columns, examples = cycles.source.columns, cycles.examples()
    recipe = msgspec.convert(model.manifest.preprocessing, Preprocessing)
    chance = np.random.default_rng(job.seed)
    report = Report(f"What {model.name} relies on", job.simulated)
    report.text(
        "One signal at a time is swapped for that of another cycle. The figures are the rise in "
        "RMSE, in percent. Signals that move together can stand in for each other."
    )

    def error(stage: int, past: Past, actual: Array, early: Array | None = None) -> Array:
        given, base = inputs(past, recipe, columns, early)
        return rmse(model.run(given)[stage][:, : len(TARGETS)] * base, actual)

    def without(name: str) -> Array:
        past, order = examples.past, chance.permutation(len(examples))
        if recipe.sequence:
            past = replace(past, sequence=_swapped(past.sequence, columns.index(name), order))
        else:
            at = LEVELS.index(name)
            # Histories differ in length at the start, and a gap must stay a gap.
            other = _swapped(past.levels, at, order)
            levels = np.where(np.isnan(other + past.levels), past.levels, other)
            past = replace(past, levels=levels, late=_swapped(past.late, at, order))
        return error(BEFORE, past, examples.actual)

    rises = {
        name: np.mean([without(name) for _ in range(SHUFFLES)], axis=0)
        for name in recipe.sequence or LEVELS
    }
    _section(report, "Earlier cycles", rises, error(BEFORE, examples.past, examples.actual))

    early = cycles.early(recipe)
    seen = np.isfinite(early).all(axis=(1, 2))
    if Predictor(model, cycles.source).refines and seen.sum() >= FEWEST:
        past, actual, early = examples.past[seen], examples.actual[seen], early[seen]

        def without_early(at: int) -> Array:
            swapped = _swapped(early.swapaxes(1, 2), at, chance.permutation(len(early)))
            return error(REFINED, past, actual, swapped.swapaxes(1, 2))

        rises = {
            name: np.mean([without_early(at) for _ in range(SHUFFLES)], axis=0)
            for at, name in enumerate(recipe.early)
        }
        _section(report, "30 s of the rising phase", rises, error(REFINED, past, actual, early))
    return report


def _swapped(values: Array, column: int, order: np.typing.NDArray[np.int64]) -> Array:
    swapped = values.copy()
    swapped[..., column] = values[order][..., column]
    return swapped


def _section(report: Report, heading: str, errors: dict[str, Array], intact: Array) -> None:
    names = sorted(errors, key=lambda name: -np.mean(errors[name] / intact))[:MOST_SHOWN]
    rises = np.array([100 * (errors[name] / intact - 1) for name in names])
    report.heading(heading)
    report.table(
        ("signal", *TARGETS), [[n, *r.round(1)] for n, r in zip(names, rises, strict=True)]
    )
    with report.figure(f"{heading}: mean rise in RMSE.", 1 + 0.25 * len(names)) as figure:
        figure.add_subplot(xlabel="%").barh(names[::-1], rises.mean(axis=1)[::-1])
