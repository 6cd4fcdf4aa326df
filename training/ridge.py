"""Ridge regression: every task's linear baseline, and the linear part of its default model."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.floating]
_ROWS_AT_ONCE = 16_384


@dataclass(frozen=True)
class Ridge:
    weights: NDArray[np.float64]
    """As (inputs, outputs), on the inputs' own scale."""

    bias: NDArray[np.float64]

    def __call__(self, x: Reals) -> NDArray[np.float64]:
        return np.asarray(x @ self.weights + self.bias)


def fit_ridge(
    x: Reals, y: Reals, penalty: float | Reals = 1e-6, weight: Reals | None = None
) -> Ridge:
    """Minimise the weighted mean squared error plus `penalty` times the squared weights of the
    standardised inputs. `x` and `y` have one row for each example."""
    weight = np.ones(len(x)) if weight is None else weight.astype(np.float64)
    weight = weight / weight.sum()
    parts = [slice(at, at + _ROWS_AT_ONCE) for at in range(0, len(x), _ROWS_AT_ONCE)]
    x_mean, y_mean = np.sum([weight[part] @ x[part] for part in parts], axis=0), weight @ y
    gram, cross = np.zeros((x.shape[1], x.shape[1])), np.zeros((x.shape[1], y.shape[1]))
    for part in parts:
        root = np.sqrt(weight[part, None])
        centred = (x[part] - x_mean) * root
        gram += centred.T @ centred
        cross += centred.T @ ((y[part] - y_mean) * root)
    variance = np.diag(gram)
    constant = variance <= 1e-20 * (1 + x_mean**2)
    weights = np.linalg.solve(gram + np.diag(np.where(constant, 1.0, penalty * variance)), cross)
    return Ridge(weights, y_mean - x_mean @ weights)
