"""The latest rows of a stream, in memory that is allocated once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Window:
    """A sliding window over a ring buffer."""

    def __init__(self, length: int, width: int) -> None:
        self.length = length
        self.count = 0
        """Rows that have arrived since the last restart."""
        # Each row is stored twice, so the window is always one contiguous slice.
        self._rows = np.zeros((2 * length, width))
        self._next = 0

    def update(self, row: ArrayLike) -> None:
        """Add a row. The first after a restart also stands for the rows before it."""
        if self.count == 0:
            self._rows[:] = row
        else:
            self._rows[self._next :: self.length] = row
        self._next = (self._next + 1) % self.length
        self.count += 1

    def restart(self) -> None:
        self.count = 0

    @property
    def rows(self) -> NDArray[np.float64]:
        """A view of `length` rows, oldest first, that holds until the next update."""
        return self._rows[self._next : self._next + self.length]
