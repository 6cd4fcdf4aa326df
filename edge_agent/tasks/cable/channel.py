"""One signal, from a raw reading to a believable change from its zero."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

import msgspec

from edge_agent.core.errors import Refusal
from edge_agent.core.units import factor, same
from edge_agent.tasks.cable.settings import ChannelSettings

Fault = Literal["lost", "jump", "reference"]

# One microstrain in silica: a grating near 1550 nm shifts 1.2 pm, and the modulus is 72 GPa.
_MICROSTRAIN = {"µε": 1.0, "nm": 1.2e-3, "MPa": 0.072}

PROOF_MICROSTRAIN = 10_000.0
"""What a fibre is proof-tested to. It reads no more, nor half of that more within one sample."""


def converted(value: float, source: str, target: str) -> float | None:
    """`value` in another unit, or None if that unit measures something else."""
    with suppress(Refusal):
        return value * factor(source, target)
    return None


def microstrain(unit: str) -> float | None:
    """What a fibre's microstrain reads as in `unit`; None if no fibre is read in that unit."""
    if converted(1, unit, "nm") and not is_wavelength(unit):
        return None
    sizes = (converted(size, known, unit) for known, size in _MICROSTRAIN.items())
    return next(filter(None, sizes), None)


def is_wavelength(unit: str) -> bool:
    return same(unit, "nm") or same(unit, "pm")


class Datum(msgspec.Struct):
    """What a channel has found out about its fibre. NaN stands for not yet."""

    unit: str
    zero: float = math.nan

    reference: str = ""
    zero_temperature: float = math.nan

    jumped_from: float = math.nan
    """The last believable reading, while a jump lasts."""


class Channel:
    def __init__(
        self, name: str, units: Mapping[str, str], settings: ChannelSettings, inferred: bool
    ) -> None:
        unit = units[name]
        self.name, self.unit, self._settings = name, unit, settings
        self.wavelength = is_wavelength(unit)
        size = microstrain(unit)
        self.optical = bool(size) and (self.wavelength or not inferred)
        proof = PROOF_MICROSTRAIN * size if size and self.optical else math.inf
        self._max_step = settings.max_step or proof / 2
        self._farthest = max(proof, 2 * self._max_step)
        reference_unit = units.get(settings.temperature or "", "")
        self._reference = f"{settings.temperature} in {reference_unit}"
        self._reference_is_grating = is_wavelength(reference_unit)
        self._given_zero = 0.0 if settings.zero is None and not self.wavelength else settings.zero
        self.datum = Datum(unit)
        self.fault: Fault | None = None
        self.seen = False
        """Whether it has given a believable reading in this run."""
        self._last, self._periods = math.nan, 0

    @property
    def zero(self) -> float:
        return self.datum.zero if self._given_zero is None else self._given_zero

    def update(self, values: Mapping[str, float], periods: int) -> float:
        """The reading less its zero and its thermal drift, or NaN with `fault` set."""
        reading, datum = values.get(self.name, math.nan), self.datum
        self._periods += max(periods, 1)
        # An interrogator writes 0 for a peak that it cannot find.
        if not math.isfinite(reading) or (self.wavelength and reading <= 0):
            self.fault = "lost"
            return math.nan
        if self._jumped(reading) or abs(reading - self.zero) > self._farthest:
            self.fault = "jump"
            return math.nan
        self._last, self._periods = reading, 0
        thermal = self._thermal(values)
        if not abs(thermal) <= self._farthest:
            self.fault = "reference"
            return math.nan
        if self._given_zero is None and math.isnan(datum.zero):
            datum.zero = reading
        self.fault, self.seen = None, True
        return reading - self.zero - thermal

    def _jumped(self, reading: float) -> bool:
        datum = self.datum
        if math.isnan(datum.jumped_from):
            if abs(reading - self._last) > self._max_step * self._periods:
                datum.jumped_from = self._last
        # A wrong peak reads as steadily as the right one, so only a return ends the jump.
        elif any(abs(reading - home) <= self._max_step for home in (datum.jumped_from, self.zero)):
            datum.jumped_from = math.nan
        return not math.isnan(datum.jumped_from)

    def _thermal(self, values: Mapping[str, float]) -> float:
        settings, datum = self._settings, self.datum
        if settings.temperature is None or settings.drift is None:
            return 0.0
        now = values.get(settings.temperature, math.nan)
        if not math.isfinite(now) or (self._reference_is_grating and now <= 0):
            return math.nan
        if datum.reference != self._reference:
            datum.reference, datum.zero_temperature = self._reference, now
        given = settings.zero_temperature
        return settings.drift * (now - (datum.zero_temperature if given is None else given))

    def new_run(self, forget_zero: bool) -> None:
        self._last, self.seen, self.datum.jumped_from = math.nan, False, math.nan
        if forget_zero:
            self.datum = Datum(self.unit)

    def restore(self, datum: Datum) -> None:
        scale = converted(1, datum.unit, self.unit) or math.nan
        self.datum = msgspec.structs.replace(
            datum, unit=self.unit, zero=datum.zero * scale, jumped_from=datum.jumped_from * scale
        )
        self._last = math.nan
