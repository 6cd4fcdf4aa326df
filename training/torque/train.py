"""`facecast train torque`."""

from training.job import Job, Trained
from training.report import Report
from training.torque.models import DEFAULT, recipe_of
from training.torque.trial import Trial


def train(job: Job, model: str | None) -> Trained:
    name = model or DEFAULT
    recipe, trial = recipe_of(name), Trial.of(job)
    examples = trial.examples(recipe.smoothing)
    outcome = trial.outcome(trial.float_model(name, recipe, examples), examples)
    return Trained(outcome.validated, Report("Torque", job.simulated))
