"""A whole task, as small as one can be: it forecasts a bearing's temperature one period ahead."""

import math

import numpy as np

from edge_agent.core.outputs import Output, Result, Text
from edge_agent.core.settings import TaskSettings
from edge_agent.tasks.registry import TaskKind


class BearingSettings(TaskSettings, frozen=True):
    @property
    def needs(self):
        return ("temperature",)


class BearingTask:
    warnings = log_columns = ()

    def __init__(self, site, model, geology=None):
        label, unit = Text("Next temperature", "下一温度"), site.signals["temperature"].unit
        self.outputs = (Output("Forecast", label, "One period ahead.", unit=unit, column="next"),)
        self.model, self.last = model, math.nan

    def step(self, sample):
        before = math.nan if sample.restarts else self.last
        self.last = sample.values["temperature"]
        if math.isnan(self.last):
            return Result("bad", {})
        if self.model is None or math.isnan(before):
            return Result("waiting", {})
        (change,) = self.model.run({"x": np.float32([[self.last - before]])})
        return Result("good", {"Forecast": self.last + change.item()})

    def use(self, model):
        self.model = model

    def finish(self):
        return None

    def state(self):
        return {}

    def restore(self, state):
        pass


BEARING = TaskKind(
    Text("Main bearing", "主轴承"),
    BearingSettings,
    "tests.toy_task.task:BearingTask",
    "tests.toy_task.pipeline:BearingPipeline",
)
"""Its entry in `TASKS`."""
