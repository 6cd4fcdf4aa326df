"""A site as the agent and training see it: its signals, its machine and its tasks."""

import math
from pathlib import Path
from typing import TypeVar

import msgspec

from edge_agent.core import units
from edge_agent.core.recording_settings import GeologySettings, RecordingSettings
from edge_agent.core.settings import Count, Positive, Section, TaskSettings

Settings = TypeVar("Settings", bound=TaskSettings)


class Signal(Section, frozen=True):
    unit: str
    """The unit of recordings, limits and outputs."""

    node: str | None = None
    """The PLC's tag. A signal without one is read from recordings only."""

    columns: tuple[str, ...] = ()
    """Its headers in recordings, besides its own name."""

    range: tuple[float, float] | None = None
    """Values outside it are sensor faults."""

    scale: float = 1.0
    offset: float = 0.0
    """The tag's value is multiplied by `scale`, then `offset` is added."""

    plc_unit: str | None = None
    """The unit of the scaled tag, where it is not `unit`. It overrides what the PLC declares."""

    def __post_init__(self) -> None:
        if self.range and not self.range[0] < self.range[1]:
            raise ValueError("write range as [lowest, highest]")
        if self.scale == 0:
            raise ValueError("scale cannot be 0")
        if self.plc_unit:
            units.factor(self.plc_unit, self.unit)

    @property
    def bounds(self) -> tuple[float, float]:
        return self.range or (-math.inf, math.inf)


class Machine(Section, frozen=True):
    name: str = "Facecast"
    diameter_m: Positive | None = None
    cutters: Count | None = None


class Site(Section, frozen=True):
    signals: dict[str, Signal]
    tasks: dict[str, TaskSettings]
    period_s: Positive = 1.0
    machine: Machine = msgspec.field(default_factory=Machine)
    recordings: RecordingSettings = msgspec.field(default_factory=RecordingSettings)
    geology: GeologySettings | None = None
    state_dir: Path = Path("state")

    def __post_init__(self) -> None:
        for name, settings in self.tasks.items():
            if missing := [signal for signal in settings.needs if signal not in self.signals]:
                raise ValueError(f"the {name} task needs {', '.join(missing)} under signals")

    @property
    def needed_signals(self) -> set[str]:
        """The signals that some task cannot do without."""
        return {signal for settings in self.tasks.values() for signal in settings.needs}

    def settings(self, kind: type[Settings]) -> Settings:
        """The block under `tasks` that has this type."""
        (found,) = (settings for settings in self.tasks.values() if isinstance(settings, kind))
        return found
