"""One reading of all signals, and the gap rule that live runs and replays share."""

from collections.abc import Mapping
from dataclasses import dataclass

LONGEST_HELD_GAP = 5
"""Up to this many missing periods hold the last value. More restart a task's window."""

SHORTEST_RESTART = LONGEST_HELD_GAP + 2
"""The fewest periods from one sample to the next that restart the window."""


@dataclass(frozen=True, slots=True)
class Sample:
    time: float
    """Seconds since 1970 on the site's own wall clock, as if that were UTC.

    It only labels results. Wall clocks jump, so durations come from `periods`.
    """

    values: Mapping[str, float]
    """Every configured signal in its configured unit; NaN if bad, missing or out of range."""

    periods: int = 1
    """Periods since the previous sample: 0 for a repeated timestamp, above 1 after a gap."""

    counter: int = 0
    """The PLC's sample counter, or the periods elapsed where there is none."""

    @property
    def missed(self) -> int:
        return max(self.periods - 1, 0)

    @property
    def restarts(self) -> bool:
        """Whether the gap before this sample is too long to bridge."""
        return self.periods >= SHORTEST_RESTART
