"""Exports a fitted model, and scores it on the hold-out through the agent's own step."""

import copy

import msgspec
import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.core.outputs import COVERAGE
from edge_agent.models.manifest import Manifest
from edge_agent.models.model import Model
from edge_agent.tasks.cable.outputs import node
from edge_agent.tasks.cable.predictor import compensated
from edge_agent.tasks.cable.preprocessing import Preprocessing
from edge_agent.tasks.cable.sensors import settings_of
from edge_agent.tasks.cable.task import CableTask
from export.graph import to_onnx
from export.validation import Validated, validate
from training.cable.data import Array, Data, Split
from training.cable.models import Fitted, fit_model, thinned
from training.cable.scores import Scores, spans
from training.job import Job

MOST_SCORED_ROWS = 30_000


class Holdout:
    def __init__(self, job: Job, data: Data, split: Split) -> None:
        self.job, self.data, self.split = job, data, split
        self.rows = split.held[:MOST_SCORED_ROWS]
        self.truth = data.truth[self.rows]
        self.linear = fit_model(job, data, split, "linear").scores(data, self.rows)
        # The task has seen the earlier rows, as it would have on a machine: they set its zero.
        self._before = CableTask(job.site, None)
        for sample in job.recording[: self.rows[0]].samples():
            self._before.step(sample)

    def served(self, model: Model) -> Scores:
        task = copy.deepcopy(self._before)
        task.use(model)
        nodes = [f"{node(name)}.Stress" for name in settings_of(self.job.site).outputs]
        samples = self.job.recording[self.rows[0] : self.rows[-1] + 1].samples()
        scored, estimates = set(self.rows.tolist()), []
        for row, result in enumerate(map(task.step, samples), self.rows[0]):
            if row not in scored:
                continue
            if nodes[0] not in result.values:
                raise Refusal(
                    f"the model cannot answer at row {row + 1}, in {self.split.how}: "
                    f"{result.reason and result.reason.en} Add recordings like the last ones"
                )
            estimates.append([result.values[name] for name in nodes])
        return Scores(np.array(estimates), self.truth)

    def error(self, estimates: Array) -> float:
        """The RMSE as a share of each output's span in training."""
        scaled = (estimates - self.truth) / spans(self.data.truth[self.split.seen])
        return float(np.sqrt(np.mean(scaled**2)))

    def validated(self, fitted: Fitted) -> Validated:
        examples = {"x": self.data.features(fitted.view, thinned(self.rows, 32))}
        errors = fitted.scores(self.data, self.rows).estimates - self.truth
        margins = np.quantile(np.abs(errors), COVERAGE, axis=0)
        baseline, estimates = "linear regression", self.linear.estimates
        if fitted.name == "linear":
            baseline, estimates = "the mean", self.data.truth[self.split.seen].mean(axis=0)
        return validate(
            to_onnx(fitted.module, examples),
            self._manifest(fitted, margins),
            examples,
            lambda model: self.error(self.served(model).estimates),
            self.error(estimates),
            baseline,
        )

    def _manifest(self, fitted: Fitted, margins: Array) -> Manifest:
        site = self.job.site
        settings, seen = settings_of(site), self.data.inputs[self.split.seen]
        preprocessing = Preprocessing(
            inputs=settings.inputs,
            outputs={name: site.signals[name].unit for name in settings.outputs},
            compensated=compensated(site),
            period_s=site.period_s,
            view=fitted.view,
            margins=tuple(margins.tolist()),
        )
        return Manifest(
            task="cable",
            model=fitted.name,
            signals={name: site.signals[name].unit for name in settings.inputs},
            # Lags are in seconds, so they serve faster sites too. A window is in samples.
            period_s=site.period_s if fitted.view.steps else 0.0,
            window=fitted.view.rows,
            preprocessing=msgspec.json.decode(msgspec.json.encode(preprocessing)),
            training_ranges={
                name: (float(column.min()), float(column.max()))
                for name, column in zip(settings.inputs, seen.T, strict=True)
            },
            simulated=self.job.simulated,
        )
