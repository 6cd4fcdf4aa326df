"""When each warning comes and goes. Unknown values are NaN, and leave a warning as it is."""

from collections.abc import Mapping
from math import isfinite, log
from typing import Annotated, Any

import msgspec

from edge_agent.core.outputs import Text
from edge_agent.signal.latch import Latch
from edge_agent.tasks.torque import wording
from edge_agent.tasks.torque.drift import Drift
from edge_agent.tasks.torque.indices import Indices
from edge_agent.tasks.torque.settings import TorqueSettings

_ON_DELAY_S = {
    "Overload": 0.0,
    "Stall": 2.0,
    "OverloadAhead": 0.0,
    "GroundChange": 60.0,
    "TorqueMismatch": 60.0,
    "ModelOutOfDepth": 120.0,
}
_MESSAGES = {kind.name: kind.message for kind in wording.WARNINGS}
_GROUND_EVERY_S = 5.0
_DEADBAND = 0.03
"""Of the limit."""

_SKILL_MARGIN = 0.02
"""ModelOutOfDepth comes this far below a skill of 0, and clears above 0."""

_Logs = Annotated[list[float], msgspec.Meta(min_length=4, max_length=4)]


class _Saved(msgspec.Struct):
    active: dict[str, Text]
    recent: _Logs
    usual: _Logs
    steady_s: float


class Alarms:
    def __init__(self, settings: TorqueSettings, unit: str, period_s: float) -> None:
        self.active: Mapping[str, Text] = {}
        """Each message tells what was seen when the warning came."""
        self._rows, self._ground_every = 0, max(round(_GROUND_EVERY_S / period_s), 1)
        self._drift = Drift(period_s * self._ground_every)
        self._settings, self._unit, self._period_s = settings, unit, period_s
        self._latches = {name: Latch(s, settings.off_delay_s) for name, s in _ON_DELAY_S.items()}

    def measured(self, torque: float, rpm: float, limit: float) -> None:
        """The plain alarms, on the size of raw torque and speed."""
        if self._turns_on("Overload", torque, limit, _DEADBAND * limit):
            self._raise("Overload", torque=torque, limit=limit)
        if isfinite(rpm):
            torque_at_rest = torque * (rpm <= self._settings.stopped_rpm)
            stall = self._settings.stall_fraction * self._settings.limit
            if self._turns_on("Stall", torque_at_rest, stall, _DEADBAND * limit):
                self._raise("Stall", torque=torque)

    def ahead(self, chance: float, seconds: float, limit: float) -> None:
        threshold = self._settings.overload_probability
        if self._turns_on("OverloadAhead", chance, threshold, threshold / 2):
            self._raise("OverloadAhead", chance=chance, seconds=seconds, limit=limit)

    def skill(self, skill: float) -> None:
        if self._turns_on("ModelOutOfDepth", -skill, _SKILL_MARGIN, _SKILL_MARGIN):
            self._raise("ModelOutOfDepth", ratio=1 - skill)

    def ground(self, indices: Indices, loaded_rows: int) -> None:
        self._rows += 1
        if self._rows % self._ground_every:
            return
        drift, settings = self._drift, self._settings
        drift.update(indices, loaded_rows * self._period_s)
        if not isfinite(drift.tpi):
            return
        shift, limit = max(abs(log(drift.tpi)), abs(log(drift.fpi))), settings.ground_change_ratio
        if self._turns_on("GroundChange", shift, log(limit), log(limit) / 2, drift.period_s):
            self._raise("GroundChange", tpi=drift.tpi, fpi=drift.fpi)
        limit = log(settings.mismatch_ratio)
        if self._turns_on(
            "TorqueMismatch", abs(log(drift.balance)), limit, limit / 2, drift.period_s
        ):
            cause = wording.CLOGGED if drift.balance > 1 else wording.DAMAGED
            self._raise("TorqueMismatch", ratio=drift.balance, cause=cause)

    def _turns_on(
        self, name: str, value: float, limit: float, deadband: float, period_s: float = 0.0
    ) -> bool:
        active = self._latches[name].update(value, limit, deadband, period_s or self._period_s)
        if name not in self.active:
            return active
        if not active:
            self.active = {other: text for other, text in self.active.items() if other != name}
        return False

    def _raise(self, name: str, **facts: float | Text) -> None:
        # A new mapping each time, since results that were handed out keep the old one.
        self.active = {**self.active, name: _MESSAGES[name].format({"unit": self._unit, **facts})}

    def state(self) -> dict[str, Any]:
        """The usual values go along: without them a fault that lasts would look normal."""
        drift = self._drift
        saved = _Saved(dict(self.active), drift.recent, drift.usual, drift.steady_s)
        state: dict[str, Any] = msgspec.to_builtins(saved)
        return state

    def restore(self, state: Mapping[str, Any]) -> None:
        saved, drift = msgspec.convert(state, _Saved), self._drift
        drift.recent, drift.usual, drift.steady_s = saved.recent, saved.usual, saved.steady_s
        self.active = {name: text for name, text in saved.active.items() if name in self._latches}
        for name, latch in self._latches.items():
            latch.active = name in self.active
