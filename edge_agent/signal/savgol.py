"""Savitzky-Golay smoothing of the window that has arrived, and of nothing beyond it."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from edge_agent.signal.window import Window

POINTS, ORDER = 11, 2


@lru_cache(maxsize=8)
def smoothing(length: int, points: int = POINTS, order: int = ORDER) -> NDArray[np.float64]:
    """The matrix that smooths `length` samples as scipy's `savgol_filter(mode="interp")` does.

    One point, of order 0, leaves them as they are.
    """
    powers = np.vander(np.linspace(-1, 1, points), order + 1)
    fitted = powers @ np.linalg.pinv(powers)
    matrix = np.zeros((length, length))
    for row in range(length):
        start = min(max(row - points // 2, 0), length - points)
        matrix[row, start : start + points] = fitted[row - start]
    matrix.flags.writeable = False
    return matrix


class Smoother:
    """The smoothed value of the newest sample."""

    def __init__(self) -> None:
        self._window = Window(POINTS, 1)
        self._weights = smoothing(POINTS)[-1]

    def update(self, x: float) -> float:
        self._window.update(x)
        return float(self._weights.dot(self._window.rows)[0])

    def restart(self) -> None:
        self._window.restart()
