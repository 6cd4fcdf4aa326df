"""`facecast compare cycle`."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.tasks.cycle.summary import TARGETS
from training.cycle import sections
from training.cycle import studies as paper
from training.cycle.dataset import FEWEST_CYCLES, Cycles
from training.cycle.models import DEFAULT, MODELS, fitter
from training.cycle.scoring import Served, r_squared, served
from training.job import Job
from training.parallel import each
from training.report import Report

_PAPER: dict[str, Callable[[Report, Job, Cycles], None]] = {
    "pearson": paper.pearson,
    "swarm": paper.swarm,
    **{name: partial(paper.sweep, name) for name in paper.SWEEPS},
    "paper-protocol": paper.paper_protocol,
}
STUDIES = ("phases", "folds", *_PAPER)
FOLD_EDGES = (1 / 2, 2 / 3, 5 / 6, 1)

__all__ = ["MODELS", "STUDIES", "compare"]


def compare(job: Job, models: Sequence[str], studies: Sequence[str]) -> Report:
    if unknown := [name for name in studies if name not in STUDIES]:
        raise Refusal(f"unknown cycle study '{unknown[0]}'; choose from {', '.join(STUDIES)}")
    names = list(dict.fromkeys([*(models or ([DEFAULT] if studies else MODELS)), "linear"]))
    for name in names:
        fitter(name)
    cycles = Cycles.of(job.site, job.recording)
    report = Report("Cycle models compared", job.simulated)
    if not studies and len(cycles) < FEWEST_CYCLES and any(b.detected for b in cycles.summary):
        report.text(f"No model was fitted: that takes {FEWEST_CYCLES} cycles or more.")
        studies = ["phases"]
    elif models or set(studies) != {"phases"}:
        _side_by_side(report, job, cycles, names)
    for study in dict.fromkeys(studies):
        if study == "phases":
            sections.detected_phases(report, cycles)
        elif study == "folds":
            _folds(report, job, cycles, names)
        else:
            _PAPER[study](report, job, cycles)
    return report


def _tried(job: Job, trial: tuple[str, Cycles, Cycles]) -> Served:
    name, earlier, later = trial
    return served(fitter(name)(job, earlier).validated(name, later, job.simulated).model, later)


def _side_by_side(report: Report, job: Job, cycles: Cycles, names: Sequence[str]) -> None:
    earlier, held_out = cycles.split()
    outcomes = each(job, partial(_tried, job), [(name, earlier, held_out) for name in names])
    report.text(
        f"Fitted on {len(earlier):,} cycles, and scored in int8 on the {len(held_out):,} after "
        "them. Ratios are RMSE over that of repeating the last cycle; R² is the ordinary one."
    )
    last = r_squared(outcomes[0].last, outcomes[0].actual).mean()
    rows: list[list[object]] = [["last cycle", *[1.0] * (len(TARGETS) + 1), last, ""]]
    for name, outcome in zip(names, outcomes, strict=True):
        for label, part in ((name, outcome), (f"{name}, refined", outcome.refined)):
            if len(part) > 1:
                fit = r_squared(part.columns[""], part.actual).mean()
                rows.append([label, *part.ratios(), part.ratio(), fit, part.coverage().mean()])
    report.table(("model", *TARGETS, "mean ratio", "R²", "coverage"), rows)
    sections.by_grade(report, dict(zip(names, outcomes, strict=True)), held_out)


def _folds(report: Report, job: Job, cycles: Cycles, names: Sequence[str]) -> None:
    edges = [round(share * len(cycles)) for share in FOLD_EDGES]
    spans = list(pairwise(edges))
    trials = [(name, cycles[:a], cycles[a:b]) for name in names for a, b in spans]
    outcomes = each(job, partial(_tried, job), trials)
    rows = []
    for at, name in enumerate(names):
        own = outcomes[at * len(spans) : (at + 1) * len(spans)]
        for label, parts in ((name, own), (f"{name}, refined", [o.refined for o in own])):
            if min(map(len, parts)) > 1:
                ratios = [part.ratio() for part in parts]
                rows.append([label, *ratios, np.mean(ratios)])
    report.heading("Rolling folds: mean ratio, each fitted on all the cycles before it")
    report.table(("model", *(f"cycles {a + 1} to {b}" for a, b in spans), "mean"), rows)
