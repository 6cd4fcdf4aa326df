"""Conformal quantile tracking (Angelopoulos, Candès and Tibshirani, 2023)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


class QuantileTracker:
    """Follows one quantile of each of several scores, with no assumption on their distribution.

    A bound rises a lot after a miss and falls a little after a hit, so in the long run the share
    of misses is `miss_rate`. `step` is in the unit of the scores.
    """

    def __init__(self, start: ArrayLike, miss_rate: float, step: float) -> None:
        self.bounds = np.array(start, dtype=np.float64)
        self._step, self._fall = step, step * miss_rate

    def update(self, scores: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Take one score for each bound, or several along a leading axis; return the misses."""
        missed = scores > self.bounds
        moves = missed * self._step - self._fall
        self.bounds += moves.reshape(-1, *self.bounds.shape).sum(axis=0)
        return missed
