"""Ridge regressions with forgetting, several side by side."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


class OnlineRidge:
    """The penalty is never forgotten, so weights stay bounded however dull the inputs are."""

    def __init__(self, fits: int, inputs: int, memory: float, penalty: ArrayLike) -> None:
        self.moments = np.zeros((fits, inputs, inputs + 1))
        """Each fit's products of inputs with inputs, and in the last column with its target."""
        self.weights = np.zeros((fits, inputs))
        self._memory = memory
        self._penalty = np.eye(inputs) * penalty

    def update(self, rows: Array) -> None:
        """Take rows of inputs followed by their target, as (fits, rows, inputs + 1)."""
        self.moments *= np.exp(-rows.shape[1] / self._memory)
        self.moments += rows[..., :-1].transpose(0, 2, 1) @ rows
        self.solve()

    def solve(self) -> None:
        moments = self.moments
        self.weights = np.linalg.solve(moments[..., :-1] + self._penalty, moments[..., -1:])[..., 0]
