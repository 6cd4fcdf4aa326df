"""`facecast compare torque`."""

from collections.abc import Sequence
from functools import partial

from edge_agent.core.errors import Refusal
from training.job import Job
from training.parallel import each
from training.report import Report
from training.torque.figures import describe
from training.torque.models import BASELINE, DEFAULT, MODELS, SHIPPED_NETWORK, recipe_of
from training.torque.studies import STUDIES
from training.torque.trial import Outcome, Trial

__all__ = ["MODELS", "STUDIES", "compare"]


def compare(job: Job, models: Sequence[str], studies: Sequence[str]) -> Report:
    if unknown := [name for name in studies if name not in STUDIES]:
        raise Refusal(f"no torque study is named '{unknown[0]}'; choose from {', '.join(STUDIES)}")
    names = list(dict.fromkeys(models or (DEFAULT, SHIPPED_NETWORK)))
    for name in names:
        recipe_of(name)
    trial = Trial.of(job)
    if "geology" in studies and trial.geology is None:
        raise Refusal("the geology study needs a table; add one under geology in the config")
    report = Report("Torque models side by side", job.simulated)
    compared = list(dict.fromkeys([*names, BASELINE]))
    describe(report, trial, each(job, partial(_outcome, trial), compared))
    for study in dict.fromkeys(studies):
        STUDIES[study](report, trial, names)
    return report


def _outcome(trial: Trial, name: str) -> Outcome:
    examples = trial.examples(MODELS[name].smoothing)
    return trial.outcome(trial.float_model(name, MODELS[name], examples), examples)
