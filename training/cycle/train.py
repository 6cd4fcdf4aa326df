"""`facecast train cycle`."""

from dataclasses import replace

import msgspec
import numpy as np

from edge_agent.models.model import Model
from export.validation import ALLOWED_INT8_LOSS, Validated
from training.cycle import sections
from training.cycle.dataset import Cycles
from training.cycle.fitted import Fitted
from training.cycle.models import DEFAULT, fitter
from training.cycle.scoring import Served, served
from training.job import Job, Trained
from training.report import Report


def train(job: Job, model: str | None = None) -> Trained:
    name = model or DEFAULT
    fit = fitter(name)
    cycles = Cycles.of(job.site, job.recording)
    earlier, held_out = cycles.split()
    fitted = fit(job, earlier)
    validated = fitted.validated(name, held_out, job.simulated)
    outcome = served(validated.model, held_out)

    report = Report(f"Cycle model: {name}", job.simulated)
    report.text(
        f"Fitted on {len(earlier):,} cycles, and scored in int8 on the {len(held_out):,} after "
        "them, replayed from a fresh state."
    )
    # The latest cycles are the nearest to the face, and too valuable to leave out.
    if not fitted.recipe.sequence and validated.error < validated.baseline_error:
        final = calibrated(fit(job, cycles), outcome).validated(name, held_out, job.simulated)
        if final.error <= final.float_error * (1 + ALLOWED_INT8_LOSS):
            validated = _with_scores_of(validated, final)
            report.text(
                "The bundle holds the same model fitted once more on all the cycles. Its scores "
                "are those of the first fit, which had not seen the hold-out."
            )
    report.heading("Hold-out")
    sections.scores(report, outcome)
    if name != "linear":
        linear = fitter("linear")(job, earlier).validated("linear", held_out, job.simulated)
        report.text(f"Mean ratio {outcome.ratio():.3f}; the linear model's is {linear.error:.3f}.")
    sections.course(report, outcome, held_out)
    sections.by_grade(report, {name: outcome}, held_out)
    if fitted.recipe.sequence:
        report.heading("Signals chosen by Pearson correlation")
        report.text(", ".join(fitted.recipe.sequence))
    sections.detected_phases(report, cycles)
    return Trained(validated, report)


def calibrated(fitted: Fitted, outcome: Served) -> Fitted:
    """With intervals that start as wide as they had become by the end of the hold-out."""
    widths = tuple(np.exp(outcome.learning["widths"].mean(axis=1)).tolist())
    return replace(fitted, recipe=msgspec.structs.replace(fitted.recipe, widths=widths))


def _with_scores_of(first: Validated, final: Validated) -> Validated:
    manifest = msgspec.structs.replace(final.model.manifest, scores=first.model.manifest.scores)
    model = Model(manifest, final.model.graph)
    return replace(final, model=model, error=first.error, float_error=first.float_error)
