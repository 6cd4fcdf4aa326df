"""What a structure remembers of its loads: their recent past, and where they last turned back."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Memory:
    """For each channel: its value, its lead over some first-order lags, and its lead over some
    sliders that it drags along with a given slack.

    The lags stand for creep and the sliders for friction, which remembers without fading
    (the Prandtl-Ishlinskii model of hysteresis). Values may have leading batch axes.
    """

    def __init__(self, lags_s: ArrayLike, slacks: ArrayLike, period_s: float) -> None:
        steps = period_s / np.asarray(lags_s, dtype=float)
        self._decay = np.exp(-steps)
        # Exact for straight lines between samples, so the leads do not depend on the sample rate.
        self._gain = -np.expm1(-steps) / steps
        self._slacks = np.asarray(slacks, dtype=float)
        self._last: NDArray[np.float64] | None = None
        self._leads = np.zeros(len(steps))
        self.sliders = np.zeros(len(self._slacks))
        """Where each slider stands. They start at 0, as in a structure that was never loaded."""

    def update(self, x: ArrayLike) -> NDArray[np.float64]:
        """From (..., channels) to (..., channels, 1 + lags + slacks)."""
        now = np.array(x, dtype=float)[..., None]
        change = now - (now if self._last is None else self._last)
        self._last = now
        self._leads = self._decay * self._leads + self._gain * change
        self.sliders = np.minimum(np.maximum(self.sliders, now - self._slacks), now + self._slacks)
        return np.concatenate([now, self._leads, now - self.sliders], axis=-1)

    def take_lags(self, other: "Memory") -> None:
        """Go on from a memory with the same lags, whatever its period."""
        self._last, self._leads = other._last, other._leads

    def restart(self) -> None:
        """After a gap the lags have settled, and the sliders stand where they stood."""
        self._last, self._leads = None, np.zeros(len(self._decay))
