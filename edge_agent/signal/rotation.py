"""What a signal does at each angle of a turning head, and so what it will do next.

The pattern is kept as harmonics of the revolution. Unlike a table by angle, they need no
interpolation, and they resolve detail that is finer than the turn between two samples.
"""

import numpy as np
from numpy.typing import NDArray

HARMONICS = np.arange(1, 21)
MEMORIES = np.array([2.0, 6.0, 24.0])
"""In revolutions."""

_BANDS = np.array([(low < HARMONICS) & (high >= HARMONICS) for low, high in
                   ((0, 1), (1, 4), (4, 10), (10, 20))])  # fmt: skip
_MEMORY_OF_VIEW = np.array([*np.repeat(range(len(MEMORIES)), len(_BANDS)), 1, 2])
VIEWS = len(_MEMORY_OF_VIEW)
"""Each band of harmonics at each memory, and the two longer memories weighted by steadiness."""

REVIEW_EVERY = 10
GAIN_RANGE = (0.95, 1.05)
GAIN_STEP = 4e-4


class RotationPattern:
    def __init__(self, horizon: int) -> None:
        self.gain = 1.0
        """Real turns for each turn that the speed signal reports. It is learnt from the drift of
        the pattern: an error of 0.5% would smear the tenth harmonic within ten revolutions."""
        self._phases = 2j * np.pi * np.outer(np.arange(1, horizon + 1), HARMONICS)
        self._harmonics = np.zeros((len(MEMORIES), len(HARMONICS)), complex)
        self._power = np.zeros(len(HARMONICS))
        self._weights = np.ones((VIEWS, len(HARMONICS)), complex)
        self._weights[:-2] = np.tile(_BANDS, (len(MEMORIES), 1))
        self._count = 0
        self._set_speed(0.0)

    def update(self, deviation: float, turns: float) -> None:
        """Take a sample's deviation from its trend, and the turns made since the last sample."""
        turns *= self.gain
        # Speed signals flicker. The small angle that this leaves out is carried over.
        self._owed += turns - self._turns
        if abs(self._owed) > 0.002:
            self._set_speed(turns, self._owed - (turns - self._turns))
        self._harmonics *= self._carry
        self._harmonics += self._uptake * deviation
        self._count += 1
        if self._count % REVIEW_EVERY == 0:
            self._review()

    def ahead(self) -> NDArray[np.float64]:
        """The pattern at the coming samples' angles, as (horizon, VIEWS)."""
        views = self._harmonics.take(_MEMORY_OF_VIEW, axis=0)
        views *= self._weights
        return np.dot(self._ahead, views.T).real

    def restart(self) -> None:
        """Forget the pattern, since the angle is lost."""
        self._harmonics[:] = 0

    def _set_speed(self, turns: float, owed: float = 0.0) -> None:
        self._harmonics *= np.exp(self._phases[0] * owed)
        self._turns, self._owed = turns, 0.0
        self._ahead = np.exp(self._phases * turns)
        share = np.minimum(abs(turns) / MEMORIES, 1)[:, None]
        self._carry, self._uptake = (1 - share) * self._ahead[0], 2 * share

    def _review(self) -> None:
        quick, middle, slow = self._harmonics
        power = np.abs(self._harmonics) ** 2
        self._power += 0.05 * (power[0] - self._power)
        noise = self._power + 1e-30
        self._weights[-2:] = np.minimum(power[2] / noise, 1)
        # If the head turns faster than reported, the newer pattern leads the older one.
        lead = (quick * middle.conj()).imag / (noise + power[0])
        drift = float(lead.dot(1 / np.sqrt(HARMONICS))) * self._turns * REVIEW_EVERY
        self.gain = min(max(self.gain + GAIN_STEP * drift, GAIN_RANGE[0]), GAIN_RANGE[1])
