"""Errors of each column of an array that has a row for each example."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def rmse(predicted: Array, actual: Array) -> Array:
    return np.asarray(np.sqrt(np.mean((predicted - actual) ** 2, axis=0)))


def r_squared(predicted: Array, actual: Array) -> Array:
    """NaN for a column that never moves."""
    variance = actual.var(axis=0)
    return np.asarray(1 - rmse(predicted, actual) ** 2 / np.where(variance > 0, variance, np.nan))


def mape(predicted: Array, actual: Array) -> Array:
    return np.asarray(100 * np.mean(np.abs((predicted - actual) / actual), axis=0))
