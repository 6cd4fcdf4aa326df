"""A model's answers over a recording, through the agent's own step."""

from dataclasses import dataclass
from time import process_time

import numpy as np
from msgspec.structs import replace

from edge_agent.core.geology import Geology
from edge_agent.core.recording import Recording
from edge_agent.core.site import Site
from edge_agent.models.model import Model
from edge_agent.tasks.torque.recent_signals import HORIZON
from edge_agent.tasks.torque.settings import TorqueSettings
from edge_agent.tasks.torque.task import TorqueTask
from training.torque.scoring import Array


@dataclass(frozen=True)
class Answers:
    """For each row, and NaN where there was no forecast."""

    forecast: Array
    lower: Array
    upper: Array
    step_ms: float


def answers(
    site: Site, geology: Geology | None, model: Model, recording: Recording, learn: bool = True
) -> Answers:
    settings = site.settings(TorqueSettings)
    torque = replace(settings, learn=learn and settings.learn)
    task = TorqueTask(replace(site, tasks={"torque": torque}), model, geology)
    arrays = np.full((3, len(recording), HORIZON), np.nan)
    started = process_time()
    for row, sample in enumerate(recording.samples()):
        values = task.step(sample).values
        if "Forecast" in values:
            arrays[:, row] = np.array([values["Forecast"], values["Lower"], values["Upper"]])
    forecast, lower, upper = arrays
    return Answers(forecast, lower, upper, 1000 * (process_time() - started) / len(recording))
