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
from training.torque.warning_scores import WarningScores
from training.trial import Score, step_over


@dataclass(frozen=True)
class Forecasts:
    """For each row, and NaN where there was no forecast."""

    forecast: Array
    lower: Array
    upper: Array

    warnings: WarningScores


def score(split: Split, model: Model, learn: bool = True) -> Score[Forecasts]:
    """The error is the RMSE in torque. `learn` false turns the online correction off."""
    site, settings = split.job.site, split.job.site.settings(TorqueSettings)
    settings = replace(settings, learn=learn and settings.learn)
    task = TorqueTask(replace(site, tasks={"torque": settings}), model, split.geology)
    results, step_ms = step_over(task, split.held_out, lambda result: result)
    arrays = np.full((3, len(split.held_out), HORIZON), np.nan)
    for row, result in results.items():
        if "Forecast" in (values := result.values):
            arrays[:, row] = np.array([values["Forecast"], values["Lower"], values["Upper"]])
    error, persistence = split.origins.rmse(arrays[0]), split.origins.persistence
    torque = split.held_out.values["torque"]
    warnings = WarningScores.of(list(results.values()), torque, site.period_s)
    forecast, lower, upper = arrays
    detail = Forecasts(forecast, lower, upper, warnings)
    return Score(error, "persistence", persistence, step_ms, detail)
