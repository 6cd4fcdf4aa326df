"""Train, compare and explain, for any task: split, fit, export, validate, refit and report."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name
from typing import Any, Protocol, TypeVar

from edge_agent.core.errors import Refusal
from edge_agent.models.model import Model
from edge_agent.tasks.registry import TASKS
from export.graph import weights
from export.validation import Validated
from training.job import Job
from training.parallel import each
from training.report import Report
from training.trial import Detail, Fitted, Score, Trial

Split = TypeVar("Split")
Names = list[str]


class Pipeline(Protocol[Split, Detail]):
    """What is particular to one task. It must give `models`, `split`, `fit` and `score`."""

    models: Collection[str]
    """The names that `--model` takes. The first is the default."""

    linear: str = "linear"
    """The one of them that is shown beside every other."""

    studies: Mapping[str, Callable[[Report, Split, Sequence[str]], None]] = {}
    """By the name that `--study` takes. Each is given the names of the compared models."""

    def split(self, job: Job, /) -> Split:
        """The job's data, divided into an earlier part to fit on and a later hold-out."""

    def fit(self, split: Split, name: str, /) -> Fitted:
        """Fit the named model on the earlier part alone."""

    def score(self, split: Split, model: Model, /) -> Score[Detail]:
        """Step the task over the hold-out."""

    def refit(self, split: Split, trial: Trial[Detail], /) -> Fitted | None:
        """The same model fitted on the hold-out too, where the latest data is worth that."""
        return None

    def parts(self, split: Split, /) -> Mapping[str, Trial[Any]]:
        """Further models for the bundle, by name. The starter's stand in for any left out."""
        return {}

    def describe(self, report: Report, split: Split, trials: Sequence[Trial[Detail]], /) -> None:
        """Add the task's tables and plots. The first trial is the one to draw."""
        report.table(["Model", "Error"], [[trial.name, trial.score.error] for trial in trials])

    def plan(self, split: Split, models: Names, studies: Names) -> tuple[Names, Names]:
        """The models and studies that `compare` runs, given those that the user named."""
        return models or list(self.models), studies

    def explain(self, report: Report, job: Job, model: Model, /) -> None:
        """Add what the model relies on."""
        raise Refusal(f"the {model.manifest.task} task cannot explain its models")

    def starter(self) -> Validated | None:
        """The model to ship, trained on simulated data alone, if the task has one."""
        return None


@dataclass(frozen=True)
class Trained:
    """What `train` returns. The command refuses it or writes the bundle."""

    validated: Validated
    report: Report


def pipeline_of(task: str) -> Pipeline[Any, Any]:
    pipeline: Pipeline[Any, Any] = resolve_name(TASKS[task].pipeline)()
    return pipeline


def train(task: str, job: Job, model: str | None = None) -> Trained:
    pipeline = pipeline_of(task)
    name = model or next(iter(pipeline.models))
    _require_known(f"{task} model", [name], pipeline.models)
    split = pipeline.split(job)
    trials = [_trial(pipeline, split, n) for n in dict.fromkeys([name, pipeline.linear])]
    validated = trials[0].validated
    if validated.beats_baseline and (refitted := pipeline.refit(split, trials[0])):
        final = Trial.of(refitted, partial(pipeline.score, split)).validated
        validated = validated.replaced_by(final)
    parts = pipeline.parts(split) if validated.beats_baseline else {}
    validated = validated.with_parts({name: part.validated for name, part in parts.items()})
    report = Report(f"{task.capitalize()} model {validated.model.name}", job.simulated)
    report.text(validated.summary())
    _describe(report, pipeline, split, trials)
    return Trained(validated, report)


def compare(task: str, job: Job, models: Sequence[str], studies: Sequence[str]) -> Report:
    pipeline = pipeline_of(task)
    models, studies = list(dict.fromkeys(models)), list(dict.fromkeys(studies))
    _require_known(f"{task} model", models, pipeline.models)
    _require_known(f"{task} study", studies, pipeline.studies)
    split = pipeline.split(job)
    report = Report(f"{task.capitalize()} models side by side", job.simulated)
    names, studies = pipeline.plan(split, models, studies)
    if names:
        names = list(dict.fromkeys([*names, pipeline.linear]))
        _describe(report, pipeline, split, each(job, partial(_trial, pipeline, split), names))
    for study in studies:
        pipeline.studies[study](report, split, names)
    return report


def explain(job: Job, model: Model) -> Report:
    report = Report(f"What {model.name} relies on", job.simulated or model.manifest.simulated)
    pipeline_of(model.manifest.task).explain(report, job, model)
    return report


def _require_known(kind: str, names: Sequence[str], known: Collection[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        raise Refusal(f"no {kind} is named '{unknown[0]}'; choose from {', '.join(known)}")


def _trial(pipeline: Pipeline[Split, Detail], split: Split, name: str) -> Trial[Detail]:
    return Trial.of(pipeline.fit(split, name), partial(pipeline.score, split))


def _describe(
    report: Report, pipeline: Pipeline[Split, Detail], split: Split, trials: list[Trial[Detail]]
) -> None:
    pipeline.describe(report, split, trials)
    report.heading("Cost")
    rows = []
    for trial in trials:
        validated = trial.validated
        sizes = weights(validated.float_model.graph), len(validated.model.graph) // 1024
        rows.append([trial.name, trial.score.step_ms, validated.int8_share, *sizes])
    report.table(["Model", "Step, CPU ms", "Layers in int8", "Weights", "KiB"], rows)
