"""`facecast compare cable`."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import msgspec
import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.tasks.cable.settings import CableSettings
from training.cable.data import Data, Split, at_random, by_time, folds, prepare
from training.cable.holdout import Holdout
from training.cable.models import DEFAULT, MODELS, fit_model, require_known, view_of
from training.cable.scores import HEADERS, Scores
from training.job import Job
from training.parallel import each
from training.report import Report

__all__ = ["MODELS", "STUDIES", "compare"]

STUDIES = ("k-fold", "ablation", "paper-protocol")
FOLDS = 10


def compare(job: Job, models: Sequence[str], studies: Sequence[str]) -> Report:
    names = list(dict.fromkeys([*(models or MODELS), "linear"]))
    for name in names:
        require_known(name)
    if unknown := [study for study in studies if study not in STUDIES]:
        raise Refusal(f"no cable study is called '{unknown[0]}'; choose from {', '.join(STUDIES)}")
    data = prepare(job.site, job.recording)
    splits = folds(data, FOLDS) if "k-fold" in studies else []
    report = Report("Cable models side by side", job.simulated)
    _side_by_side(report, Holdout(job, data, by_time(data)), names)
    if splits:
        _k_fold(report, job, data, splits, names)
    if "ablation" in studies:
        _ablation(report, job, data)
    if "paper-protocol" in studies:
        report.heading("The paper's protocol")
        report.text(
            "Rows are shuffled and split 80/10/10, so each scored row has near copies in training. "
            "These float32 scores flatter every model, and choose none."
        )
        scores = each(
            job, partial(_score, job, data), [(at_random(data, job.seed), n) for n in names]
        )
        report.table(
            ("model", *HEADERS), [(n, *s.row()) for n, s in zip(names, scores, strict=True)]
        )
    return report


def _served(holdout: Holdout, name: str) -> tuple[Scores, int, str, float]:
    fitted = fit_model(holdout.job, holdout.data, holdout.split, name)
    validated = holdout.validated(fitted)
    began = time.process_time()
    scores = holdout.served(validated.model)
    step_us = (time.process_time() - began) / (np.ptp(holdout.rows) + 1) * 1e6
    int8 = len(validated.int8_layers)
    return scores, fitted.size, f"{int8} of {int8 + len(validated.float_layers)}", step_us


def _side_by_side(report: Report, holdout: Holdout, names: list[str]) -> None:
    outcomes = zip(names, each(holdout.job, partial(_served, holdout), names), strict=True)
    ranked = sorted(outcomes, key=lambda outcome: outcome[1][0].mse)
    report.text(
        f"Exported models, through the agent's own step, on {len(holdout.rows):,} rows of "
        f"{holdout.split.how}. Best first."
    )
    report.table(
        ("model", *HEADERS, "weights", "int8 layers", "µs a step"),
        [(n, *s.row(), size, int8, round(us)) for n, (s, size, int8, us) in ranked],
    )
    with report.figure("Scaled MSE on the hold-out; lower is better.") as figure:
        axes = figure.subplots()
        axes.barh([name for name, _ in ranked], [outcome[0].mse for _, outcome in ranked], log=True)
        axes.invert_yaxis()


def _score(job: Job, data: Data, trial: tuple[Split, str]) -> Scores:
    split, name = trial
    return fit_model(job, data, split, name).scores(data, split.held)


def _k_fold(report: Report, job: Job, data: Data, splits: list[Split], names: list[str]) -> None:
    scores = each(job, partial(_score, job, data), [(s, name) for name in names for s in splits])
    rows = []
    for at, name in enumerate(names):
        own = np.array([score.row() for score in scores[at * len(splits) :][: len(splits)]])
        rows.append((name, *own.mean(axis=0), own[:, 1].max()))
    report.heading(f"{len(splits)}-fold by whole runs")
    report.text("Means over the folds, in float32.")
    report.table(("model", *HEADERS, "worst fold's MSE"), rows)


def _without(job: Job, data: Data, part: str | int) -> Scores:
    """The default model without a part of its view, or without the input at that place."""
    split = by_time(data)
    if isinstance(part, int):
        data = replace(data, inputs=np.delete(data.inputs, part, axis=1))
    view = view_of(DEFAULT, data, split)
    if isinstance(part, str) and part:
        view = msgspec.structs.replace(view, **{part: ()})
    return fit_model(job, data, split, DEFAULT, view).scores(data, split.held)


def _ablation(report: Report, job: Job, data: Data) -> None:
    parts: list[tuple[str, str | int]] = [
        ("nothing", ""),
        ("lags", "lags_s"),
        ("sliders", "slacks"),
    ]
    if len(inputs := job.site.settings(CableSettings).inputs) > 1:
        parts += [(f"the input {name}", at) for at, name in enumerate(inputs)]
    scores = each(job, partial(_without, job, data), [part for _, part in parts])
    report.heading(f"What {DEFAULT} loses without each part")
    rows = [(label, *score.row()) for (label, _), score in zip(parts, scores, strict=True)]
    report.table(("without", *HEADERS), rows)
