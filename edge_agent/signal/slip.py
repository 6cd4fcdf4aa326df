"""Tells the slips of a slow logger from samples that were really lost.

A logger that is meant to sample once a second but takes 1.014 s skips one second's timestamp in
every 72. Nothing is missing there, and holding a value would put a kink into every rhythm.
"""

import math
from collections import deque

SHORTEST_BEAT, LONGEST_BEAT = 20, 400
TOLERANCE = 1.6
"""How many periods a slip may be early or late."""

BEATS_TO_LEARN, BEATS_TO_FORGET = 3, 24


class ClockSlip:
    def __init__(self) -> None:
        self.beat = math.inf
        """Periods from one slip to the next. Infinite on a true clock."""
        self.due = math.inf
        """Periods until the next slip. Infinite unless the last one came on the beat."""
        self._now = self._last_slip = 0
        self._gaps: deque[int] = deque(maxlen=24)

    @property
    def stretch(self) -> float:
        """The real time between two samples, in periods."""
        return 1 / (1 - 1 / self.beat)

    def update(self, periods: int) -> int:
        """Take the periods since the last sample; return how many samples were really lost."""
        self._now += periods
        self.due -= periods
        lost = periods - 1
        if lost and self._slipped(lost):
            self._last_slip = self._now
            lost -= 1
        if self.due < -TOLERANCE:
            self.due = math.inf
        if self._now - self._last_slip > BEATS_TO_FORGET * self.beat:
            self.beat = math.inf
        return lost

    def _slipped(self, skipped: int) -> bool:
        if skipped == 1:
            self._gaps.append(self._now - 1)
        if -skipped - TOLERANCE < self.due < TOLERANCE - 1:
            late = -1 - self.due if skipped == 1 else 0.0
            self.beat += 0.05 * late
            self.due += 0.3 * late + self.beat
            return True
        if skipped > 1:
            return False
        if not self._gap_before(self.beat):
            found = self._find_beat()
            # A beat that is known gives way only to one that it is a multiple of.
            if found is None or found > 0.6 * self.beat:
                return False
            self.beat = found
        self.due = self.beat - 1
        return True

    def _gap_before(self, periods: float) -> bool:
        return any(abs(self._gaps[-1] - gap - periods) < 1 for gap in self._gaps)

    def _find_beat(self) -> float | None:
        """The shortest spacing at which the newest gap continues a row of earlier ones."""
        for gap in reversed(self._gaps):
            beat = (self._gaps[-1] - gap) / BEATS_TO_LEARN
            if SHORTEST_BEAT <= beat <= LONGEST_BEAT and all(
                self._gap_before(beat * count) for count in range(1, BEATS_TO_LEARN)
            ):
                return beat
        return None
