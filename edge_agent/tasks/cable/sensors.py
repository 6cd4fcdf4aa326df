"""From a sample to the model's inputs, for the agent and for training alike."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from edge_agent.core.errors import Refusal
from edge_agent.core.sample import RESTART, Sample
from edge_agent.core.site import Site
from edge_agent.signal.latch import Latch
from edge_agent.tasks.cable.channel import Channel, Datum, Fault
from edge_agent.tasks.cable.settings import CableSettings


def settings_of(site: Site) -> CableSettings:
    """The site's cable settings, once every signal that they name is known to exist."""
    settings = site.settings(CableSettings)
    references = (channel.temperature for channel in settings.channels.values())
    named = (*settings.named, *filter(None, references))
    if missing := [name for name in named if name not in site.signals]:
        raise Refusal(
            f"tasks.cable names {', '.join(missing)}; add each under signals, with a unit"
        )
    return settings


@dataclass(frozen=True, slots=True)
class Reading:
    inputs: list[float] | None
    """None if any of them is bad."""

    periods: int
    """Since the last reading that had inputs; at least 1."""

    truth: list[float]
    """Each output where it is measured, as on a rig; otherwise NaN."""

    trusted: bool
    """Whether there are inputs, and the fibre has been free of faults for long enough."""

    new_run: bool = False
    """Whether these are the first inputs of a separate recording."""


class Sensors:
    def __init__(self, site: Site) -> None:
        self._settings = settings = settings_of(site)
        self._period_s = site.period_s
        units = {name: signal.unit for name, signal in site.signals.items()}
        self.channels = {
            name: Channel(name, units, settings.channel(name), name in settings.outputs)
            for name in settings.named
        }
        self._fibres = [c for name in settings.inputs if (c := self.channels[name]).optical]
        self._watched = [self.channels[name] for name in settings.watch]
        self.alarm = Latch(off_delay_s=settings.fault_hold_s)
        self.fault: tuple[str, Fault] = (settings.inputs[0], "lost")
        """The signal and the fault that last raised the alarm."""
        self._unused: dict[str, Datum] = {}
        self._periods = RESTART
        self._started = self._new_run = False

    def update(self, sample: Sample) -> Reading:
        settings = self._settings
        # The first sample follows nothing either, but a zero that was restored must stand.
        if sample.periods >= RESTART and self._started:
            self._new_run = True
            for channel in self.channels.values():
                channel.new_run(settings.zero_each_run)
        self._started = True
        now = {n: c.update(sample.values, sample.periods) for n, c in self.channels.items()}
        # A watched grating that this machine does not have is no fault.
        faults = [
            (channel.name, channel.fault)
            for channel in (*self._fibres, *(c for c in self._watched if c.seen))
            if channel.fault
        ]
        if faults:
            self.fault = faults[0]
        suspect = self.alarm.update(len(faults), 1, 0, self._period_s)
        inputs, truth = ([now[n] for n in names] for names in (settings.inputs, settings.outputs))
        # A repeated timestamp comes from a coarse clock: the row is still a new reading.
        periods = self._periods = self._periods + max(sample.periods, 1)
        if math.isnan(sum(inputs)):
            return Reading(None, periods, truth, trusted=False)
        new_run, self._new_run, self._periods = self._new_run, False, 0
        return Reading(inputs, periods, truth, not suspect, new_run)

    def datums(self) -> dict[str, Datum]:
        """Those of signals that the config no longer names are kept, in case it does again."""
        return self._unused | {
            n: msgspec.structs.replace(c.datum) for n, c in self.channels.items()
        }

    def restore(self, datums: Mapping[str, Datum]) -> None:
        self._unused = {n: datum for n, datum in datums.items() if n not in self.channels}
        for name, channel in self.channels.items():
            channel.restore(datums.get(name, Datum(channel.unit)))
        self._periods = RESTART
