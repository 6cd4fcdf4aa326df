"""One task as the agent runs it: its model, a rival on trial, and a wall around its failures."""

import copy
import logging
from dataclasses import dataclass, field
from typing import Literal

from edge_agent.models.model import Model
from edge_agent.models.trial import Trial
from edge_agent.outputs import Result, Text
from edge_agent.sample import Sample
from edge_agent.tasks.task import Task

log = logging.getLogger(__name__)

PROBATION_BLOCKS = 120
"""How long a replaced model runs on beside its successor: four hours of boring at 1 Hz."""

FAILURES_THAT_CONDEMN = 10
"""Failed steps in a row after which a model on probation counts as clearly worse."""

_FAILED = Text("The task failed on this sample; see the log.", "任务处理该样本时出错，请查看日志。")


@dataclass
class Rival:
    """A twin of the task that steps on the same samples and publishes nothing."""

    role: Literal["shadow", "replaced"]
    task: Task
    model: Model
    trial: Trial = field(default_factory=Trial)


class Slot:
    def __init__(self, name: str, task: Task, model: Model | None) -> None:
        self.name, self.task, self.model = name, task, model
        self.rivals: dict[str, Rival] = {}
        self.result = Result("waiting", {})
        self.failures = 0
        """Steps in a row that failed."""
        self.condemned = False
        """The serving model has proved clearly worse than the one it replaced."""

    @property
    def model_name(self) -> str:
        return self.model.name if self.model else ""

    def step(self, sample: Sample) -> Result:
        try:
            self.result = self.task.step(sample)
        except Exception:
            log.exception("the %s task failed on a sample", self.name)
            standing = {output.name for output in self.task.outputs if output.standing}
            kept = {name: value for name, value in self.result.values.items() if name in standing}
            self.result = Result("failed", kept, self.result.warnings, _FAILED)
        self.failures = self.failures + 1 if self.result.status == "failed" else 0
        for rival in tuple(self.rivals.values()):
            self._try(rival, sample)
        return self.result

    def _try(self, rival: Rival, sample: Sample) -> None:
        try:
            result = rival.task.step(sample)
            loss, failed = result.loss, result.status == "failed"
        except Exception:
            log.exception("the %s %s model failed on a sample", rival.role, self.name)
            loss, failed = None, True
        if rival.role == "shadow":
            rival.trial.update(self.result.loss, loss, sample.periods)
        elif self.failures >= FAILURES_THAT_CONDEMN and not failed:
            self.condemned = True
        elif rival.trial.update(loss, self.result.loss, sample.periods):
            self.condemned |= rival.trial.standing().verdict == "clearly worse"
            if rival.trial.blocks >= PROBATION_BLOCKS and not self.condemned:
                del self.rivals["replaced"]

    def twin(self, model: Model) -> Task:
        """This task as it would be with `model`. Raises Refusal if it cannot use the model."""
        task = copy.deepcopy(self.task)
        task.use(model)
        return task

    def shadow(self, model: Model) -> None:
        self.rivals["shadow"] = Rival("shadow", self.twin(model), model)

    def serve(self, model: Model, probation: bool) -> None:
        """Change model. If it has been running as a rival, it keeps what it learnt there."""
        before = copy.deepcopy(self.task)
        self.task.use(model)
        for role, rival in tuple(self.rivals.items()):
            rival.trial = Trial()  # The old evidence was against another model.
            if rival.model.name == model.name:
                self.task.restore({s: v for s, v in rival.task.state().items() if s == "learning"})
                del self.rivals[role]
        self.rivals.pop("replaced", None)
        if probation and self.model:
            self.rivals["replaced"] = Rival("replaced", before, self.model)
        self.model, self.condemned = model, False
