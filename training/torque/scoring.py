"""A torque model's forecasts on the hold-out, through the agent's own step."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from edge_agent.models.model import Model
from edge_agent.tasks.torque.recent_signals import HORIZON
from edge_agent.tasks.torque.settings import TorqueSettings
from edge_agent.tasks.torque.task import TorqueTask
from training.metrics import Array
from training.torque.data import Split
from training.trial import Score, step_over


@dataclass(frozen=True)
class Forecasts:
    """For each row, and NaN where there was no forecast."""

    forecast: Array
    lower: Array
    upper: Array


def score(split: Split, model: Model, learn: bool = True) -> Score[Forecasts]:
    """The error is the RMSE in torque. `learn` false turns the online correction off."""
    site, settings = split.job.site, split.job.site.settings(TorqueSettings)
    settings = replace(settings, learn=learn and settings.learn)
    task = TorqueTask(replace(site, tasks={"torque": settings}), model, split.geology)
    published, step_ms = step_over(task, split.held_out, lambda result: result.values)
    arrays = np.full((3, len(split.held_out), HORIZON), np.nan)
    for row, values in published.items():
        if "Forecast" in values:
            arrays[:, row] = np.array([values["Forecast"], values["Lower"], values["Upper"]])
    error, persistence = split.origins.rmse(arrays[0]), split.origins.persistence
    return Score(error, "persistence", persistence, step_ms, Forecasts(*arrays))
