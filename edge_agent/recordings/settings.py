"""The `recordings` and `geology` sections of the config."""

from pathlib import Path

from edge_agent.settings import Section


class RecordingSettings(Section, frozen=True):
    time: tuple[str, ...] = ()
    """Headers of the time column, besides the usual ones."""

    row_per_cycle: bool = False
    """Each row is one boring cycle: rows need no time, and each is one period after the last."""


class GeologySettings(Section, frozen=True):
    table: Path
