"""Tells a reading that has frozen from one that is merely steady or coarse.

The judge's `FlatLine` needs a machine that is boring, and goes by how long values usually last.
A cable's inputs may rest at any time, so this goes by whether they are noisy.
"""

import math
from collections import deque

CHANGES_REMEMBERED = 200

FROZEN_REPEATS = 10
"""A noisy reading repeats under one time in twenty, so ten in a row are never chance."""

NOISY_REPEATS_BELOW, NOISY_TURNS_ABOVE = 0.05, 0.1
"""Shares of a reading's changes: those that follow a repeat, and those that turn back."""

HOLDS_REMEMBERED = 8


class Repeats:
    def __init__(self) -> None:
        self.count = 0
        """How many times in a row the latest value has been repeated."""
        self.has_changed = False
        self.periods = 1
        """How many periods the latest change may have taken to build up."""
        self._last, self._change, self._changes = math.nan, 0.0, 0
        self._repeated_share = self._turned_share = 0.0
        self._holds: deque[int] = deque(maxlen=HOLDS_REMEMBERED)

    @property
    def noisy(self) -> bool:
        """Whether the reading nearly always changes, and often turns: a fine measurement."""
        return (
            self._changes >= FROZEN_REPEATS
            and self._repeated_share < NOISY_REPEATS_BELOW
            and self._turned_share > NOISY_TURNS_ABOVE
        )

    @property
    def frozen(self) -> bool:
        return self.noisy and self.count >= FROZEN_REPEATS

    def update(self, reading: float) -> None:
        change, self._last = reading - self._last, reading
        if change == 0:
            self.count += 1
        elif not math.isnan(change):
            held = self.count + 1
            self._holds.append(held)
            # A tag that the PLC refreshes slowly holds every value; a coarse one only some.
            self.periods = held if self.noisy else min(self._holds)
            self._changes = min(self._changes + 1, CHANGES_REMEMBERED)
            self._repeated_share += ((held > 1) - self._repeated_share) / self._changes
            turned = change * self._change < 0
            self._turned_share += (turned - self._turned_share) / self._changes
            self.count, self._change, self.has_changed = 0, change, True
