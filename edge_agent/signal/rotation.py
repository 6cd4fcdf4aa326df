"""What signals do at each angle of a turning head, and so what they will do next.

A pattern is kept as harmonics of the revolution. Unlike a table by angle, they need no
interpolation, and they resolve detail that is finer than the turn between two samples.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

HARMONICS = np.arange(1, 21)

MEMORIES = (2.0, 6.0, 24.0)
"""In revolutions. The main signal has a pattern for each, and its companions the middle one."""

_BANDS = np.digitize(HARMONICS, (2, 5, 11)) == np.arange(4)[:, None]

VIEWS = len(MEMORIES) * len(_BANDS) + 2
"""Of the main signal: each band of harmonics at each memory, and the two longer memories with
each harmonic weighted by how steady it has been."""

GAIN_RANGE = (0.95, 1.05)
FIRST_STEP, LEAST_STEP, SETTLING_TURNS = 4e-3, 5e-5, 10.0
"""The gain moves quickly at first, and then so slowly that a passing rhythm cannot lead it off."""

_REVIEW_EVERY = 12
_LEAD_WEIGHTS = HARMONICS**-0.5
_SLACK_TURNS = 0.003


class RotationPattern:
    def __init__(self, offsets: Sequence[int], companions: int = 0) -> None:
        """`offsets` are the samples, counted from the newest, at which patterns will be read."""
        self.gain, self.step = 1.0, FIRST_STEP
        """Real turns for each turn that the speed signal reports. It is learnt from the drift of
        the pattern: an error of 0.5% would smear the tenth harmonic within ten revolutions."""
        self._phases = 2j * np.pi * np.outer([1, *offsets], HARMONICS)
        self._memories = np.array([*MEMORIES, *[MEMORIES[1]] * companions])[:, None]
        self._harmonics = np.zeros((len(self._memories), len(HARMONICS)), complex)
        self._power = np.zeros(len(HARMONICS))
        banded = np.repeat(range(len(MEMORIES)), len(_BANDS))
        self._viewed = np.array([*banded, 1, 2, 1, *range(len(MEMORIES), len(self._memories))])
        self._weights = np.ones((len(self._viewed), len(HARMONICS)), complex)
        self._weights[: len(banded)] = np.tile(_BANDS, (len(MEMORIES), 1))
        self._count = 0
        self._set_speed(0.0)

    def update(self, deviations: Sequence[float], turns: float) -> None:
        """Take each signal's deviation from its trend, and the turns since the last sample."""
        turns *= self.gain
        # Speed signals flicker, so the costly tables stand until they are some angle out.
        if abs(self._owed + turns - self._turns) > _SLACK_TURNS:
            self._harmonics *= np.exp(self._phases[0] * self._owed)
            self._set_speed(turns)
        self._owed += turns - self._turns
        self._harmonics *= self._carry
        # Less is learnt of what was expected, so that strong harmonics leak less into weak ones.
        main = deviations[0] - self._discount * sum(self._harmonics[2].real.tolist())
        self._harmonics += (self._uptake * (main, main, main, *deviations[1:]))[:, None]
        self._count += 1
        if self._count % _REVIEW_EVERY == 0:
            self._review()

    def calibrate(self, gain: float | None) -> None:
        """Start from a gain that was learnt before, or learn it afresh."""
        self.gain, self.step = (gain, LEAST_STEP) if gain else (1.0, FIRST_STEP)

    def skip(self) -> None:
        """Turn on by one sample that was lost."""
        self._harmonics *= self._turn

    def read(self) -> NDArray[np.float64]:
        """A row for each offset, of the VIEWS and then each signal's whole pattern."""
        views = self._harmonics.take(self._viewed, axis=0)
        views *= self._weights
        read: NDArray[np.float64] = self._at_offsets.dot(views.view(np.float64).T)
        return read

    def restart(self) -> None:
        """Forget the patterns, since the angle is lost."""
        self._harmonics[:] = 0

    def _set_speed(self, turns: float) -> None:
        self._turns, self._owed = turns, 0.0
        phasors = np.exp(self._phases * turns)
        # As pairs of reals, a product with the conjugate is the real part of a complex product.
        self._turn, self._at_offsets = phasors[0], phasors[1:].conj().view(np.float64)
        share = np.minimum(abs(turns) / self._memories, 1)
        self._carry, self._uptake = (1 - share) * self._turn, 2 * share[:, 0]
        # Where samples are turns apart, a full discount would overshoot and grow without bound.
        self._discount = min(0.5, 1 / (len(HARMONICS) * float(self._uptake[2]) + 1e-9))

    def _review(self) -> None:
        power = np.abs(self._harmonics) ** 2
        self._power += 0.06 * (power[0] - self._power)
        noise = self._power + 1e-30
        self._weights[VIEWS - 2 : VIEWS] = np.minimum(power[2] / noise, 1)
        # If the head turns faster than reported, the newer pattern leads the older one.
        lead = (self._harmonics[0] * self._harmonics[1].conj()).imag / (noise + power[0])
        turns = self._turns * _REVIEW_EVERY
        gain = self.gain + self.step * turns * float(lead.dot(_LEAD_WEIGHTS))
        self.gain = min(max(gain, GAIN_RANGE[0]), GAIN_RANGE[1])
        settled = abs(turns) / SETTLING_TURNS * self.step / FIRST_STEP
        self.step = max(self.step / (1 + settled), LEAST_STEP)
