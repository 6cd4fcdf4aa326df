"""`facecast train torque`."""

from training.job import Job, Trained
from training.report import Report
from training.torque.figures import describe
from training.torque.models import BASELINE, DEFAULT, MODELS, recipe_of
from training.torque.trial import Trial

REFIT_BELOW_ROWS = 50_000
"""With so little data the latest ground is too valuable to leave out of the model."""


def train(job: Job, model: str | None) -> Trained:
    name = model or DEFAULT
    recipe, trial = recipe_of(name), Trial.of(job)
    examples = trial.examples(recipe.smoothing)
    outcomes = [
        trial.outcome(trial.float_model(each, MODELS[each], examples), examples)
        for each in dict.fromkeys([name, BASELINE])
    ]
    validated = outcomes[0].validated
    if name == DEFAULT and len(trial.fitting) < REFIT_BELOW_ROWS:
        validated = trial.refitted(name, recipe, validated)
    report = Report(f"Torque model {validated.model.name}", job.simulated)
    report.text(validated.summary())
    describe(report, trial, outcomes)
    return Trained(validated, report)
