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
from edge_agent.tasks.torque.recent_signals import HORIZON, WINDOW, RecentSignals

SKILL_MEMORY, FEWEST_PROOFS = 300, 60
FALL_BACK_BELOW, RETURN_ABOVE = 0.0, 0.03
_STEPS = np.arange(1.0, HORIZON + 1)


class _Pending(NamedTuple):
    row: int
    scale: float
    last: float
    gain: float
    held: bool
    features: Array
    correction: Array
    modelled: Array


class Predictor:
    def __init__(self, model: Model, learns: bool) -> None:
        self.model, self.preprocessing = model, Preprocessing.of(model.manifest)
        self.head = OnlineCorrection(
            self.preprocessing.head_memory, self.preprocessing.head_penalty
        )
        self.bands = Intervals()
        self.errors = (0.0, 0.0)
        """The recent squared errors of the model and of persistence."""
        self.fallen_back = False
        """Whether persistence is served, because the model has been doing worse."""
        self._variance = 1.0
        self._learns, self._features = learns, Features(self.preprocessing.smoothing)
        self._pending: deque[_Pending] = deque(maxlen=HORIZON)
        self._measured: deque[float] = deque(maxlen=HORIZON)

    @property
    def skill(self) -> float:
        """1 less the ratio of the model's recent error to that of persistence. It leans to 0
        while there is little evidence."""
        doubt = 0.05 * self._variance
        return 1 - sqrt((self.errors[0] + doubt) / (self.errors[1] + doubt))

    @property
    def judged(self) -> bool:
        """Whether enough forecasts have come true for the skill to mean something."""
        return self.bands.count >= FEWEST_PROOFS

    def observe(self, history: RecentSignals, torque: float) -> float | None:
        """Take the newest row's raw torque. Returns the loss of the forecast that it completes."""
        self._measured.append(torque)
        pending, due = self._pending, history.rows - HORIZON
        while pending and pending[0].row < due:
            pending.popleft()
        if history.boring <= HORIZON or not pending or pending[0].row > due:
            return None
        _, scale, last, gain, held, features, correction, modelled = pending.popleft()
        truth = np.array(self._measured)
        missed, drifted = truth - modelled, truth - last
        if self._learns:
            self.head.learn(features, missed / scale + correction)
        self.bands.update(drifted if held else missed, gain)
        loss, plain = float(missed.dot(missed)) / HORIZON, float(drifted.dot(drifted)) / HORIZON
        # One sudden jump, which nothing foresees, must not drown all other evidence.
        weight = 1 / max(1, min(loss, plain) / (4 * scale * scale))
        self.errors = (
            self.errors[0] + (loss * weight - self.errors[0]) / SKILL_MEMORY,
            self.errors[1] + (plain * weight - self.errors[1]) / SKILL_MEMORY,
        )
        least = RETURN_ABOVE if self.fallen_back else FALL_BACK_BELOW
        self.fallen_back = self.skill < least and self.judged
        return loss

    def forecast(self, history: RecentSignals, torque: float, hold: bool) -> tuple[Array, Array]:
        """The coming samples, and their lower and upper bounds.

        With `hold`, or while fallen back, they all equal `torque`.
        """
        scale, features = history.scale, self._features(history)
        self._variance = scale * scale
        correction = self.head.correction(features)
        served = modelled = (correction + self._run(history, features)) * scale + history.level
        if not isfinite(sum(modelled.tolist())):
            raise ValueError("its forecast is not finite")
        if held := hold or self.fallen_back:
            served = np.full(HORIZON, torque)
        gain = self.bands.gain(history.level, scale)
        if history.periods < WINDOW:  # A short window says less of how rough the ground is.
            gain *= 1.5 - 0.5 * history.periods / WINDOW
        self._pending.append(
            _Pending(history.rows, scale, torque, gain, held, features, correction, modelled)
        )
        if (due := history.slip.due) < HORIZON + 1:
            # From the logger's next slip on, each timestamp holds the sample before.
            slipped = np.minimum(np.maximum(_STEPS + (1 - due), 0), 1)
            served = served + slipped * (np.concatenate([(torque,), served[:-1]]) - served)
        return served, served + self.bands.offsets(gain)

    def _run(self, history: RecentSignals, features: Array) -> NDArray[np.float32]:
        if self.preprocessing.reads == "features":
            inputs = {"features": features.astype(np.float32)[None]}
        else:
            frame = np.array([[history.level, history.scale]])
            inputs = window_inputs(history.window.rows[None], frame, self.preprocessing.smoothing)
        forecast: NDArray[np.float32] = self.model.run(inputs)[0][0]
        return forecast

    def state(self) -> dict[str, Any]:
        return {
            **self.head.state(),
            "spread": self.bands.spread.copy(),
            "quantiles": self.bands.quantiles.bounds.copy(),
            "coverage": float(self.bands.coverage),
            "proofs": self.bands.count,
            "errors": np.array(self.errors),
            "fallen_back": self.fallen_back,
        }

    def restore(self, saved: Mapping[str, Array]) -> None:
        if self._learns:
            self.head.restore(saved)
        bands = self.bands
        bands.spread, bands.quantiles.bounds = saved["spread"], saved["quantiles"]
        bands.coverage, bands.count = float(saved["coverage"]), int(saved["proofs"])
        bands.refresh()
        self.errors, self.fallen_back = tuple(saved["errors"].tolist()), bool(saved["fallen_back"])
