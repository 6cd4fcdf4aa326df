"""`facecast train cable`."""

import numpy as np

from edge_agent.core.outputs import COVERAGE
from edge_agent.tasks.cable.sensors import settings_of
from export.validation import Validated
from training.cable.data import by_time, prepare
from training.cable.holdout import Holdout
from training.cable.models import DEFAULT, fit_model, require_known
from training.cable.scores import HEADERS, Scores
from training.job import Job, Trained
from training.report import Report

PLOTTED_ROWS = 3000


def train(job: Job, model: str | None) -> Trained:
    name = model or DEFAULT
    require_known(name)
    data = prepare(job.site, job.recording)
    holdout = Holdout(job, data, by_time(data))
    validated = holdout.validated(fit_model(job, data, holdout.split, name))
    return Trained(validated, _report(holdout, validated))


def _report(holdout: Holdout, validated: Validated) -> Report:
    site, model, linear = holdout.job.site, validated.model, holdout.linear
    scores, outputs = holdout.served(model), settings_of(site).outputs
    units = [site.signals[name].unit for name in outputs]
    report = Report(f"Cable model {model.name}", holdout.job.simulated)
    report.text(
        f"{len(holdout.data.usable):,} of {len(holdout.job.recording):,} rows are usable. "
        f"Scored on {len(holdout.rows):,} rows of the hold-out, {holdout.split.how}."
    )
    report.text(validated.summary())
    rows = [(model.manifest.model, *scores.row()), ("linear regression", *linear.row())]
    report.table(("model", *HEADERS), rows)
    report.heading("Each output")
    report.text(f"The interval is as wide as it takes to hold {COVERAGE:.0%} of these rows.")
    if np.isin(holdout.data.runs[holdout.rows], holdout.data.runs[holdout.split.fit]).any():
        report.text("They continue a training run, so it will hold fewer of another run's.")
    columns = (model.manifest.preprocessing["margins"], scores.largest, linear.r2, linear.largest)
    report.table(
        ("output", "unit", "R²", "interval ±", "largest error", "linear: R²", "largest error"),
        list(zip(outputs, units, scores.r2, *columns, strict=True)),
    )
    for at in np.argsort(scores.r2)[:2]:
        _plot(report, holdout, scores, int(at), f"{outputs[at]}, {units[at]}")
    return report


def _plot(report: Report, holdout: Holdout, scores: Scores, at: int, label: str) -> None:
    truth = scores.truth[:PLOTTED_ROWS, at]
    seconds = np.arange(len(truth)) * holdout.data.period_s
    with report.figure(f"{label}: one of the two hardest outputs.", height=4.5) as figure:
        values, errors = figure.subplots(2, sharex=True, height_ratios=(2, 1))
        values.plot(seconds, truth, color="black", linewidth=2.5, label="true")
        for name, each in (("linear regression", holdout.linear), ("model", scores)):
            values.plot(seconds, each.estimates[:PLOTTED_ROWS, at], linewidth=1, label=name)
            errors.plot(seconds, each.estimates[:PLOTTED_ROWS, at] - truth, linewidth=1)
        values.set_ylabel(label)
        errors.set(xlabel="seconds of hold-out", ylabel="error")
        figure.legend(loc="outside upper center", ncols=3)
