"""One signal, from a raw reading to a believable change from its zero."""

import copy
import math
from collections.abc import Mapping
from typing import Literal

import msgspec

from edge_agent.core.sample import RESTART
from edge_agent.tasks.cable.continuity import FibreContinuity, Levels, SpeedContinuity
from edge_agent.tasks.cable.fibre_units import (
    BEND_MICROSTRAIN,
    PROOF_MICROSTRAIN,
    converted,
    is_wavelength,
    microstrain,
)
from edge_agent.tasks.cable.plausibility import FibreCheck, Motion, SpeedCheck, Verdict
from edge_agent.tasks.cable.settings import ChannelSettings
from edge_agent.tasks.cable.thermometer import MICROSTRAIN_PER_KELVIN, Thermometer
from edge_agent.tasks.cable.zero import ZeroTrial

Fault = Literal["lost", "jump", "reference", "zero"] | Verdict
Role = Literal["input", "output", "watch"]


class Datum(msgspec.Struct):
    """What a channel has found out about its fibre. NaN stands for not yet."""

    unit: str
    zero: float = math.nan

    reference: str = ""
    zero_temperature: float = math.nan

    jumped_from: float = math.nan
    """The last believable reading, while a jump lasts."""

    zero_on_trial: bool = False
    """Whether the cable has yet to bend away from a zero that was taken from a reading."""

    doubted_s: float = 0.0
    """How much longer the reading is doubted after a step, so that a restart ends no doubt."""

    levels: Levels | None = None


class Channel:
    def __init__(
        self,
        name: str,
        units: Mapping[str, str],
        settings: ChannelSettings,
        role: Role,
        period_s: float,
    ) -> None:
        unit = units[name]
        self.name, self.unit, self._settings = name, unit, settings
        self.wavelength = is_wavelength(unit)
        size = microstrain(unit) or 0.0
        self.optical = bool(size) and (self.wavelength or role != "output")
        proof = PROOF_MICROSTRAIN * size if self.optical else math.inf
        self._max_step = settings.max_step or proof / 2
        self._farthest = max(proof, 2 * self._max_step)
        self.bend = BEND_MICROSTRAIN * size
        self.check: FibreCheck | SpeedCheck | None = None
        if role == "input" and self.optical:
            self.check = FibreCheck(size, period_s)
        elif role == "input" and (m_per_min := converted(1, "m/min", unit)):
            self.check = SpeedCheck(m_per_min, period_s)
        reference_unit = units.get(settings.temperature or "", "")
        self._reference = f"{settings.temperature} in {reference_unit}"
        # A drift says what a kelvin is in any unit of the reference. Without a fibre, it is 1.
        kelvin = MICROSTRAIN_PER_KELVIN * size / abs(settings.drift or math.inf)
        kelvin = kelvin if kelvin and self.optical else 1.0
        self._thermometer = Thermometer(kelvin, is_wavelength(reference_unit), period_s)
        self._given_zero = 0.0 if settings.zero is None and not self.wavelength else settings.zero
        self._zero_trial = ZeroTrial(self.bend)
        self._zero_temperature_is_new = False
        self._period_s, self._unsound_periods = period_s, 0
        self._continuity = self._new_continuity()
        self.datum = Datum(unit)
        self.fault: Fault | None = None
        self.seen = False
        """Whether it has given a believable reading in this run."""
        self.rezeroed = False
        """Whether the latest reading replaced a wrong zero."""
        self.working_range: tuple[float, float] | None = None
        """What a sound reading, less its zero, stays within. Only a model knows."""
        self._last, self._periods = math.nan, 0

    def _new_continuity(self, levels: Levels | None = None) -> FibreContinuity | SpeedContinuity:
        kind = FibreContinuity if self.optical else SpeedContinuity
        return kind(self._period_s, levels)

    @property
    def zero(self) -> float:
        return self.datum.zero if self._given_zero is None else self._given_zero

    def update(self, values: Mapping[str, float], periods: int, motion: Motion) -> float:
        """The reading less its zero and its thermal drift, or NaN with `fault` set.

        With both a value and a fault, the value may be real: show it, but count nothing.
        """
        reading, periods = values.get(self.name, math.nan), max(periods, 1)
        self._periods += periods
        self._unsound_periods += periods
        self.rezeroed = False
        thermal = self._thermal(values, periods)
        if abs(thermal) > self._farthest:
            thermal = math.nan
        # An interrogator writes 0 for a peak that it cannot find.
        if not math.isfinite(reading) or (self.wavelength and reading <= 0):
            if self.check:
                self.check.miss(periods)
            self.fault = "lost"
            return math.nan
        jumped = self._jumped(reading, thermal)
        if self._given_zero is None:
            self._try_zero(reading, jumped)
        if self.rezeroed:
            jumped = False
        value = reading - self.zero - thermal
        verdict = None
        if self.check:
            in_range = self._in_working_range(value)
            verdict = self.check.update(reading, periods, motion, in_range)
        if not jumped and verdict != "frozen":
            self._last, self._periods = reading, 0
        self.fault = self._fault(jumped, thermal, verdict)
        if self.fault not in (None, "step", "unmoved"):
            return math.nan
        if self.check and not self.fault:
            self._follow_level(value, motion)
        self.seen = True
        return value

    def _follow_level(self, value: float, motion: Motion) -> None:
        periods, self._unsound_periods = self._unsound_periods, 0
        if isinstance(self._continuity, FibreContinuity):
            self._continuity.update(value / self.bend, periods)
        elif isinstance(self.check, SpeedCheck):
            self._continuity.update(value / self.check.m_per_min, periods, motion.fibre_bends)

    def _fault(self, jumped: bool, thermal: float, verdict: Verdict | None) -> Fault | None:
        if jumped:
            return "zero" if self.datum.zero_on_trial else "jump"
        return "reference" if math.isnan(thermal) else verdict

    @property
    def zero_contested(self) -> bool:
        return self.datum.zero_on_trial and self._zero_trial.contested

    @property
    def unproven(self) -> bool:
        """Whether it has yet to show, after a gap, that it has no offset."""
        return self._continuity.levels.unproven

    def _in_working_range(self, value: float) -> bool:
        """True where the range, or the value, is not known."""
        low, high = self.working_range or (-math.inf, math.inf)
        return not (value < low or value > high)

    def _jumped(self, reading: float, thermal: float) -> bool:
        datum, from_zero = self.datum, abs(reading - self.zero)
        near_zero = from_zero <= self._max_step
        if not math.isnan(datum.jumped_from):
            # A wrong peak reads as steadily as the right one, so only a return ends the jump.
            if near_zero or abs(reading - datum.jumped_from) <= self._max_step:
                datum.jumped_from = math.nan
        elif abs(reading - self._last) > self._max_step:
            # In a gap the cable may have moved, but only to where a cable can be.
            value = reading - self.zero - thermal
            works_there = self.working_range and self._in_working_range(value)
            if self._periods == 1 or not (near_zero or works_there):
                datum.jumped_from = self._last
        return not math.isnan(datum.jumped_from) or from_zero > self._farthest

    def _try_zero(self, reading: float, jumped: bool) -> None:
        datum = self.datum
        if not (datum.zero_on_trial or math.isnan(datum.zero)):
            return
        before, datum.zero = datum.zero, self._zero_trial.update(datum.zero, reading, jumped)
        datum.zero_on_trial = self._zero_trial.open
        if datum.zero != before and not math.isnan(before):
            self.rezeroed, datum.jumped_from = True, math.nan
            self._continuity = self._new_continuity()
            if self.check:
                self.check.restart()

    def _thermal(self, values: Mapping[str, float], periods: int) -> float:
        settings, datum = self._settings, self.datum
        if settings.temperature is None or settings.drift is None:
            return 0.0
        now = self._thermometer.update(values.get(settings.temperature, math.nan), periods)
        if math.isnan(now):
            return math.nan
        if datum.reference != self._reference:
            datum.reference, datum.zero_temperature = self._reference, now
            self._zero_temperature_is_new = True
        elif self._zero_temperature_is_new and self._thermometer.changed_level:
            datum.zero_temperature = now
        given = settings.zero_temperature
        return settings.drift * (now - (datum.zero_temperature if given is None else given))

    def new_run(self, forget_zero: bool) -> None:
        self._last, self.seen, self.datum.jumped_from = math.nan, False, math.nan
        self._thermometer.restart()
        self._continuity = self._new_continuity()
        self._zero_temperature_is_new = False
        if self.check:
            self.check.restart()
        if forget_zero:
            self.datum, self._zero_trial = Datum(self.unit), ZeroTrial(self.bend)

    def stored(self) -> Datum:
        doubted_s = self.check.doubted_s if self.check else 0.0
        levels = copy.copy(self._continuity.levels) if self.check else None
        return msgspec.structs.replace(self.datum, doubted_s=doubted_s, levels=levels)

    def restore(self, datum: Datum) -> None:
        scale = converted(1, datum.unit, self.unit) or math.nan
        self.datum = msgspec.structs.replace(
            datum, unit=self.unit, zero=datum.zero * scale, jumped_from=datum.jumped_from * scale
        )
        self._last, self._zero_temperature_is_new = math.nan, False
        self._continuity = self._new_continuity(datum.levels)
        self._unsound_periods = RESTART
        self._zero_trial = ZeroTrial(self.bend, restored=not math.isnan(self.datum.zero))
        if self.check:
            self.check.restart(datum.doubted_s)
