"""Ridge regressions with forgetting, several side by side."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class OnlineRidge:
    """Online ridge regression. The penalty is never forgotten, so weights stay bounded."""

    def __init__(self, fits: int, inputs: int, memory: float, penalty: float) -> None:
        self.moments = np.zeros((fits, inputs, inputs + 1))
        """Each fit's products of inputs with inputs, and in the last column with its target."""
        self.weights: NDArray[np.floating] = np.zeros((fits, inputs))
        self._memory = memory
        self._penalty = np.eye(inputs) * penalty

    def update(self, examples: Array) -> None:
        """Take inputs followed by their target, as (fits, inputs + 1, examples)."""
        self.moments *= np.exp(-examples.shape[2] / self._memory)
        self.moments += examples[:, :-1] @ examples.transpose(0, 2, 1)
        self.solve()

    def solve(self) -> None:
        moments = self.moments
        self.weights = np.linalg.solve(moments[..., :-1] + self._penalty, moments[..., -1:])[..., 0]
