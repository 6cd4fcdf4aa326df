"""Savitzky-Golay smoothing of the window that has arrived, and of nothing beyond it."""

from collections import deque
from functools import lru_cache
from operator import mul

import numpy as np
from numpy.typing import NDArray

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
    """The smoothed value of the newest sample. The first also stands for those before it."""

    def __init__(self) -> None:
        self._arrived: deque[float] = deque(maxlen=POINTS)
        self._weights: list[float] = smoothing(POINTS)[-1].tolist()

    def update(self, x: float) -> float:
        self._arrived.extend((x,) if self._arrived else (x,) * POINTS)
        smoothed: float = sum(map(mul, self._arrived, self._weights))
        return smoothed

    def restart(self) -> None:
        self._arrived.clear()
