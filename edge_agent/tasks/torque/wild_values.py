"""The task's own guard against wild values, behind the agent's judge of inputs.

A moving average that has taken 3.4e38 needs thousands of samples to forget it.
"""

from contextlib import suppress
from dataclasses import replace
from math import exp, isnan, nan

from edge_agent.core import units
from edge_agent.core.errors import Refusal
from edge_agent.core.sample import LONGEST_HELD_GAP, Sample
from edge_agent.core.site import Site
from edge_agent.tasks.torque.settings import TorqueSettings

LARGEST_JUMP = 3.0
"""A value is wild if it is so many times both its ordinary size and the largest recent one."""

FADES_S = 3600.0
"""The memory of the largest recent size."""

FURTHEST_BELIEVED = 1e5
"""In fences. Wild values that go on and keep moving are believed, up to this size."""

_ORDINARY = {
    "thrust": (15.0, "MN"),
    "rpm": (15.0, "rpm"),
    "advance_rate": (200.0, "mm/min"),
    "penetration": (500.0, "mm/rev"),
}
"""Sizes that any machine may jump to. Torque's is half of its limit."""

_ORDINARY_IN_ANY_UNIT = 100.0


class _Fence:
    def __init__(self, ordinary: float, period_s: float, is_setpoint: bool) -> None:
        self._is_setpoint = is_setpoint
        self._ordinary, self._fade = ordinary, exp(-period_s / FADES_S)
        self._largest, self._last_wild, self._wild_moves = 0.0, nan, 0

    def is_wild(self, size: float) -> bool:
        if size <= self._ordinary == self._largest and not self._wild_moves:
            return False  # Nearly every value ends here.
        # With no past to go by, the machine may be in the middle of an overload.
        fence = LARGEST_JUMP * (self._largest or 2 * self._ordinary)
        if size > fence:
            # A marker for a failed reading repeats itself, and a real measurement does not.
            self._wild_moves += self._is_setpoint or size != self._last_wild
            self._last_wild = size
            if self._wild_moves <= LONGEST_HELD_GAP or size > FURTHEST_BELIEVED * fence:
                return True
        if not isnan(size):
            self._largest = max(self._ordinary, size, self._largest * self._fade)
            self._wild_moves = 0
        return False


class WildValues:
    def __init__(self, site: Site) -> None:
        sizes = {"torque": site.settings(TorqueSettings).limit / 2}
        for name in site.signals.keys() & {*_ORDINARY, "advance_setpoint"}:
            sizes[name] = _ORDINARY_IN_ANY_UNIT
            with suppress(KeyError, Refusal):
                size, unit = _ORDINARY[name]
                sizes[name] = size * units.factor(unit, site.signals[name].unit)
        self._fences = {
            name: _Fence(size, site.period_s, is_setpoint=name == "advance_setpoint")
            for name, size in sizes.items()
        }

    def removed(self, sample: Sample) -> Sample:
        """The sample, with NaN in place of each wild value."""
        values = sample.values
        wild = {
            name: nan
            for name, fence in self._fences.items()
            if fence.is_wild(abs(values.get(name, nan)))
        }
        return replace(sample, values={**values, **wild}) if wild else sample
