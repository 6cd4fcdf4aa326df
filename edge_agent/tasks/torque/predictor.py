"""One model with all that is learnt on top of it."""

from collections import deque
from collections.abc import Mapping
from math import isfinite, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge_agent.models.model import Model
from edge_agent.tasks.torque.features import Array, Features
from edge_agent.tasks.torque.intervals import Intervals
from edge_agent.tasks.torque.online_correction import OnlineCorrection
from edge_agent.tasks.torque.preprocessing import Preprocessing, window_inputs
from edge_agent.tasks.torque.recent_signals import HORIZON, RecentSignals

SKILL_MEMORY, FEWEST_SCORED = 300, 60
"""In forecasts that have come true."""

FALL_BACK_BELOW, RETURN_ABOVE = 0.0, 0.03
"""The skill at which persistence takes over, and at which it hands back."""

PRIOR_ERROR, LARGEST_SCORED_ERROR = 0.05, 4.0
"""In squared scales. One sudden jump, which nothing foresees, must not drown all other evidence."""

LARGEST_ERROR_STEP = 300.0
"""Nor may one forecast count for more than so many times the recent squared error."""

SPIKE_LOSS = 10.0
"""A cleaned value was a spike if holding it cost so many times the loss of the model."""

MOST_REPEATS = 11
"""Recorded torque never repeats more often while boring. Nothing is learnt once it has, for as many
samples and as many seconds."""


class _Pending(NamedTuple):
    """A forecast that has not come true yet."""

    row: int
    scale: float
    torque: float
    interval_gain: float
    held: bool
    cleaned: bool
    features: Array
    correction: Array
    modelled: Array


class Predictor:
    def __init__(self, model: Model, learns: bool) -> None:
        self.model, self.preprocessing = model, Preprocessing.of(model.manifest)
        self.correction = OnlineCorrection(
            self.preprocessing.correction_memory, self.preprocessing.correction_penalty
        )
        self.intervals = Intervals()
        self.errors = (0.0, 0.0)
        """The recent squared errors of the model and of persistence."""
        self.fallen_back = False
        """Whether persistence is served, because the model has been doing worse."""
        self._variance = 1.0
        self._learns = learns
        self._features = Features(self.preprocessing.smoothing, self.preprocessing.in_seconds)
        self._pending: deque[_Pending] = deque(maxlen=HORIZON)
        self._measured: deque[float] = deque(maxlen=HORIZON)
        self._repeats = 0

    @property
    def skill(self) -> float:
        """1 less the ratio of the model's recent error to that of persistence. It leans to 0
        while there is little evidence."""
        prior = PRIOR_ERROR * self._variance
        return 1 - sqrt((self.errors[0] + prior) / (self.errors[1] + prior))

    @property
    def judged(self) -> bool:
        """Whether enough forecasts have come true for the skill to mean something."""
        return self.intervals.count >= FEWEST_SCORED

    def observe(self, recent: RecentSignals, torque: float) -> float | None:
        """Take the newest row's raw torque. Returns the loss of the forecast that it completes."""
        repeated = bool(self._measured) and torque == self._measured[-1]
        self._repeats = self._repeats + 1 if repeated else 0
        if self._repeats > MOST_REPEATS * max(1 / recent.period_s, 1):
            self._pending.clear()
        self._measured.append(torque)
        pending, due = self._pending, recent.total_rows - HORIZON
        while pending and pending[0].row < due:
            pending.popleft()
        if recent.boring_rows <= HORIZON or not pending or pending[0].row > due:
            return None
        made, truth = pending.popleft(), np.array(self._measured)
        model_error, persistence_error = truth - made.modelled, truth - made.torque
        if self._learns:
            self.correction.learn(made.features, model_error / made.scale + made.correction)
        self.intervals.update(persistence_error if made.held else model_error, made.interval_gain)
        loss = float(model_error.dot(model_error)) / HORIZON
        persistence_loss = float(persistence_error.dot(persistence_error)) / HORIZON
        # Holding a spike is no fair rival: it would make any model look skilful.
        if not (made.cleaned and persistence_loss > SPIKE_LOSS * loss):
            self._score(loss, persistence_loss, made.scale)
        return loss

    def _score(self, loss: float, persistence_loss: float, scale: float) -> None:
        weight = 1 / max(1, min(loss, persistence_loss) / (LARGEST_SCORED_ERROR * scale**2))
        if self.intervals.count >= SKILL_MEMORY:
            most = LARGEST_ERROR_STEP * max(*self.errors, 1e-30)
            weight = min(weight, most / max(loss, persistence_loss, most))
        self.errors = (
            self.errors[0] + (loss * weight - self.errors[0]) / SKILL_MEMORY,
            self.errors[1] + (persistence_loss * weight - self.errors[1]) / SKILL_MEMORY,
        )
        least = RETURN_ABOVE if self.fallen_back else FALL_BACK_BELOW
        self.fallen_back = self.skill < least and self.judged

    def forecast(self, recent: RecentSignals, torque: float, hold: bool) -> tuple[Array, Array]:
        """The coming samples, and their lower and upper bounds.

        With `hold`, or while fallen back, they all equal `torque`.
        """
        scale, features = recent.scale, self._features(recent)
        self._variance = scale * scale
        correction = self.correction.predict(features)
        served = modelled = (correction + self._run(recent, features)) * scale + recent.level
        if not isfinite(sum(modelled.tolist())):
            raise ValueError("its forecast is not finite")
        if held := hold or self.fallen_back:
            served = np.full(HORIZON, torque)
        gain = self.intervals.gain(recent.size, scale)
        # A short window says less of how rough the ground is.
        gain *= 1 + (1 - recent.filled) / 2
        row, cleaned = recent.total_rows, torque != recent.row.torque
        self._pending.append(
            _Pending(row, scale, torque, gain, held, cleaned, features, correction, modelled)
        )
        return served, served + self.intervals.offsets(gain)

    def _run(self, recent: RecentSignals, features: Array) -> NDArray[np.float32]:
        reads, inputs = self.preprocessing.reads, {}
        if reads != "features":
            frame = np.array([[recent.level, recent.scale]])
            inputs = window_inputs(recent.window.rows[None], frame, self.preprocessing.smoothing)
        if reads != "window":
            inputs["features"] = features.astype(np.float32)[None]
        forecast: NDArray[np.float32] = self.model.run(inputs)[0][0]
        return forecast

    def state(self) -> dict[str, Any]:
        return {
            **self.correction.state(),
            "spread": self.intervals.spread.copy(),
            "quantiles": self.intervals.quantiles.bounds.copy(),
            "coverage": float(self.intervals.coverage),
            "proofs": self.intervals.count,  # The stored name of the count of scored forecasts.
            "errors": np.array(self.errors),
            "fallen_back": self.fallen_back,
        }

    def restore(self, saved: Mapping[str, Array], same_unit: bool) -> None:
        """The online correction has no unit. Errors in another unit are measured afresh."""
        if self._learns:
            self.correction.restore(saved)
        if not same_unit:
            return
        intervals = self.intervals
        intervals.spread, intervals.quantiles.bounds = saved["spread"], saved["quantiles"]
        intervals.coverage, intervals.count = float(saved["coverage"]), int(saved["proofs"])
        self.errors, self.fallen_back = tuple(saved["errors"].tolist()), bool(saved["fallen_back"])
