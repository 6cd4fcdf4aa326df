"""The network of the weak-ground index: a logistic regression, with its warning threshold."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from training.cycle.ground_scores import WITHIN, far_from_weak, zone_starts
from training.cycle.networks import linear
from training.metrics import Array

PENALTY = 0.3
"""A strong one, since neighbouring cycles are alike and a drive has few independent zones."""

ZONE_START_WEIGHT = 5.0
"""A zone's first cycles count more, since a warning is worth most there."""

FALSE_SHARE = 0.04
"""The warning is on for this share of the sound training cycles. It is low because later ground
differs: docs/results/cycle.md has the shares that followed."""

_NEWTON_STEPS = 12
_CLIP = 3.0
"""In standard deviations, so that one wild stroke cannot rule the index."""

_INDEX_SLOPE = 2.0
"""The penalty shrinks the scores. This spreads them over most of 0 to 1 again."""


class Index(nn.Module):
    def __init__(self, x: NDArray[np.float32], weak: Array) -> None:
        """Fitted on the rows that have a grade, with 0.5 at the warning's threshold."""
        super().__init__()
        graded = np.isfinite(weak)
        self.centre = torch.tensor(x[graded].mean(axis=0))
        self.spread = torch.tensor(np.maximum(x[graded].std(axis=0), 1e-3))
        scaled = self.scaled(torch.tensor(x)).double().numpy()
        weight = np.ones(len(weak))
        for start in zone_starts(weak, before=5, length=4):
            weight[start : start + WITHIN] = ZONE_START_WEIGHT
        slopes = _logistic(scaled[graded], weak[graded], weight[graded])
        sound = far_from_weak(weak) if far_from_weak(weak).any() else weak == 0
        threshold = np.quantile(scaled[sound] @ slopes, 1 - FALSE_SHARE)
        self.layer = linear(torch.tensor(slopes[:, None]), torch.tensor([-threshold]))

    def scaled(self, x: Tensor) -> Tensor:
        return ((x - self.centre) / self.spread).clamp(-_CLIP, _CLIP)

    def forward(self, x: Tensor) -> Tensor:
        return torch.sigmoid(_INDEX_SLOPE * self.layer(self.scaled(x)))


def _logistic(x: Array, weak: Array, weight: Array) -> Array:
    """The slopes, by Newton's method. Weak and sound cycles weigh the same in all."""
    weight = weight / (2 * np.where(weak == 1, weight @ weak, weight @ (1 - weak)))
    x = np.c_[x, np.ones(len(x))]
    penalty = np.diag([*[PENALTY] * (x.shape[1] - 1), 0.0])
    found = np.zeros(x.shape[1])
    for _ in range(_NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-x @ found))
        gradient = x.T @ (weight * (chance - weak)) + penalty @ found
        curvature = (x.T * weight * chance * (1 - chance)) @ x + penalty
        found -= np.linalg.solve(curvature, gradient)
    return found[:-1]
