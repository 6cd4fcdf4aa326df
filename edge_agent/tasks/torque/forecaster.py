"""One model with all that is learnt on top of it."""

from collections import deque
from collections.abc import Mapping
from math import isfinite, sqrt
from typing import Any, NamedTuple

import numpy as np

from edge_agent.models.model import Model
from edge_agent.signal.window import Window
from edge_agent.tasks.torque.bands import Bands
from edge_agent.tasks.torque.features import Array, Features
from edge_agent.tasks.torque.head import Head
from edge_agent.tasks.torque.history import HORIZON, WINDOW, History
from edge_agent.tasks.torque.inputs import Preprocessing, window_inputs

SKILL_MEMORY, FEWEST_PROOFS = 300, 60
FALL_BACK_BELOW, RETURN_ABOVE = 0.0, 0.03
_STEPS = np.arange(1.0, HORIZON + 1)


class Forecast(NamedTuple):
    centre: Array
    reaches: Array
    """How far below and above it the interval's bounds lie."""


class _Pending(NamedTuple):
    row: int
    level: float
    scale: float
    last: float
    inputs: Array
    modelled: Array
    served: Array
    spread: Array


class Forecaster:
    def __init__(self, model: Model, learns: bool) -> None:
        self.model, self.preprocessing = model, Preprocessing.of(model.manifest)
        self.head, self.bands = Head(), Bands()
        self.errors = (0.0, 0.0)
        """The recent squared errors of the model and of persistence, in scales."""
        self.proofs = 0
        self.fallen_back = False
        """Whether persistence is served, because the model has been doing worse."""
        self._learns, self._features = learns, Features(self.preprocessing.smoothing)
        self._pending: deque[_Pending] = deque(maxlen=HORIZON)
        self._measured = Window(HORIZON, 1)

    @property
    def skill(self) -> float:
        """1 less the ratio of the model's recent error to that of persistence. It starts at 0, and
        leans to 0 while there is little evidence."""
        return 1 - sqrt((self.errors[0] + 0.1) / (self.errors[1] + 0.1))

    @property
    def judged(self) -> bool:
        """Whether enough forecasts have come true for the skill to mean something."""
        return self.proofs >= FEWEST_PROOFS

    def observe(self, history: History, torque: float) -> float | None:
        """Take the newest row's raw torque. Returns the loss of the forecast that it completes."""
        self._measured.update(torque)
        pending = self._pending
        while pending and pending[0].row < history.rows - HORIZON:
            pending.popleft()
        if history.boring <= HORIZON or not pending or pending[0].row > history.rows - HORIZON:
            return None
        _, level, scale, last, inputs, modelled, served, spread = pending.popleft()
        truth = self._measured.rows[:, 0]
        if self._learns:
            self.head.learn(inputs, (truth - level) / scale)
        self.bands.update(truth - served, scale, spread)
        missed, drifted = truth - modelled, truth - last
        loss, plain = float(missed.dot(missed)) / HORIZON, float(drifted.dot(drifted)) / HORIZON
        # One sudden jump, which nothing foresees, must not drown all other evidence.
        weight = 1 / max(scale * scale, min(loss, plain) / 4, loss / 40, plain / 40)
        self.errors = (
            self.errors[0] + (loss * weight - self.errors[0]) / SKILL_MEMORY,
            self.errors[1] + (plain * weight - self.errors[1]) / SKILL_MEMORY,
        )
        self.proofs += 1
        least = RETURN_ABOVE if self.fallen_back else FALL_BACK_BELOW
        self.fallen_back = self.judged and self.skill < least
        return loss

    def forecast(self, history: History, torque: float, hold: bool) -> Forecast:
        """The coming samples. With `hold`, or while fallen back, they all equal `torque`."""
        level, scale = history.level, history.scale
        features = self._features(history)
        inputs = self.head.inputs(features, self.run(history, features))
        modelled = self.head.corrected(inputs) * scale + level
        served = np.full(HORIZON, torque) if hold or self.fallen_back else modelled
        # A short window says less of how rough the ground is.
        spread = self.bands.spread * (scale * (1.3 - 0.3 * min(history.periods / WINDOW, 1)))
        self._pending.append(
            _Pending(history.rows, level, scale, torque, inputs, modelled, served, spread)
        )
        if (due := history.slip.due) < HORIZON + 1:
            # From the logger's next slip on, each timestamp holds the sample before.
            slipped = np.minimum(np.maximum(_STEPS + (1 - due), 0), 1)
            served = served - slipped * np.ediff1d(served, to_begin=served[0] - torque)
        return Forecast(served, self.bands.reaches(spread))

    def run(self, history: History, features: Array) -> Array:
        """The model's own forecast, in scales above the level."""
        if self.preprocessing.reads == "features":
            inputs = {"features": features.astype(np.float32)[None]}
        else:
            frame = np.array([[history.level, history.scale]])
            inputs = window_inputs(history.window.rows[None], frame, self.preprocessing.smoothing)
        forecast: Array = self.model.run(inputs)[0][0].astype(np.float64)
        if not isfinite(forecast.dot(_STEPS)):
            raise ValueError("its forecast is not finite")
        return forecast

    def state(self) -> dict[str, Any]:
        return {
            "moments": self.head.ridge.moments.copy(),
            "spread": self.bands.spread.copy(),
            "quantiles": self.bands.quantiles.bounds.copy(),
            "coverage": float(self.bands.coverage),
            "errors": np.array(self.errors),
            "proofs": self.proofs,
            "fallen_back": self.fallen_back,
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        for name, own in self.state().items():
            given = np.asarray(state.get(name), dtype=float)
            if given.shape != np.shape(own) or not np.isfinite(given).all():
                raise ValueError(f"its torque learning has no usable '{name}'")
        if self._learns:
            self.head.ridge.moments = np.array(state["moments"])
            self.head.ridge.solve()
        self.bands.spread = np.array(state["spread"])
        self.bands.quantiles.bounds = np.array(state["quantiles"])
        self.bands.coverage, self.fallen_back = state["coverage"], bool(state["fallen_back"])
        self.errors = float(state["errors"][0]), float(state["errors"][1])
        self.proofs = int(state["proofs"])
