"""From the numbers in PLC tags to signals in the site's units."""

import math
from collections.abc import Mapping

from edge_agent.core import units
from edge_agent.core.errors import Refusal
from edge_agent.core.site import Signal


class Inputs:
    def __init__(self, signals: Mapping[str, Signal], declared: Mapping[str, str]) -> None:
        """`declared` has the engineering units of the tags for which the PLC gives one."""
        self.problems: dict[str, str] = {}
        self._rules = []
        for name, signal in signals.items():
            # The PLC's unit is that of the raw count, which says nothing of a scaled tag.
            scaled = (signal.scale, signal.offset) != (1, 0)
            unit = signal.plc_unit or (None if scaled else declared.get(name)) or signal.unit
            try:
                factor = units.factor(unit, signal.unit)
            except Refusal as refusal:
                factor = math.nan
                self.problems[name] = (
                    f"{name} is not used: {refusal}. Check its node, or set signals.{name}.plc_unit"
                )
            self._rules.append(
                (name, signal.scale * factor, signal.offset * factor, *signal.bounds)
            )

    def convert(self, tags: Mapping[str, float]) -> dict[str, float]:
        """Every signal; NaN if its tag is missing, bad or out of range."""
        values = {}
        for name, gain, shift, lowest, highest in self._rules:
            value = tags.get(name, math.nan) * gain + shift
            values[name] = (
                value if lowest <= value <= highest and math.isfinite(value) else math.nan
            )
        return values


def as_tag(signal: Signal, value: float) -> float:
    """What a PLC holds in the signal's tag for `value`."""
    factor = units.factor(signal.unit, signal.plc_unit) if signal.plc_unit else 1.0
    return (value * factor - signal.offset) / signal.scale
