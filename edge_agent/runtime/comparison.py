"""Two models on the same live samples: is one better by more than noise?"""

import math
from dataclasses import dataclass
from typing import Literal

BLOCK_PERIODS = 120
"""Errors of neighbouring samples are alike, so the evidence is counted in blocks this long."""

FEWEST_BLOCKS = 10

SURE = 3.5
"""In standard errors. Well above the usual 2, because the verdict is looked at after each block."""

CLEARLY_WORSE = 1.10
"""The ratio of errors from which a model that is surely worse is not worth keeping."""


@dataclass(frozen=True)
class Outcome:
    predictions: int
    blocks: int

    old_error: float | None
    new_error: float | None
    """Root mean squared errors."""

    verdict: Literal["undecided", "better", "worse", "clearly worse"]
    """Of the new model."""


class Comparison:
    def __init__(self) -> None:
        self.blocks = 0
        self._predictions = self._block_periods = 0
        self._old = self._new = self._block_old = self._block_new = 0.0
        self._sum = self._sum_of_squares = 0.0

    def update(self, old_loss: float | None, new_loss: float | None, periods: int) -> bool:
        """Count one sample, and say whether it completed a block."""
        self._block_periods += periods
        if old_loss is None or new_loss is None or not math.isfinite(old_loss + new_loss):
            return False
        self._predictions += 1
        self._old, self._new = self._old + old_loss, self._new + new_loss
        self._block_old, self._block_new = self._block_old + old_loss, self._block_new + new_loss
        if self._block_periods < BLOCK_PERIODS:
            return False
        # The logarithm keeps one rough stretch of ground from deciding the whole trial.
        difference = math.log((self._block_new + 1e-12) / (self._block_old + 1e-12))
        self.blocks += 1
        self._sum += difference
        self._sum_of_squares += difference**2
        self._block_periods, self._block_old, self._block_new = 0, 0.0, 0.0
        return True

    def outcome(self) -> Outcome:
        if not self._predictions:
            return Outcome(0, 0, None, None, "undecided")
        old, new = (math.sqrt(total / self._predictions) for total in (self._old, self._new))
        verdict: Literal["undecided", "better", "worse", "clearly worse"] = "undecided"
        if self.blocks >= FEWEST_BLOCKS:
            mean = self._sum / self.blocks
            variance = max(self._sum_of_squares - self.blocks * mean**2, 0) / (self.blocks - 1)
            noise = SURE * math.sqrt(variance / self.blocks) + 1e-9
            if mean < -noise and new < old:
                verdict = "better"
            elif mean > noise and new > old:
                verdict = "clearly worse" if new > CLEARLY_WORSE * old else "worse"
        return Outcome(self._predictions, self.blocks, old, new, verdict)
