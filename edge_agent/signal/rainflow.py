"""Rainflow counting after ASTM E1049, one value at a time."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

LONGEST_RESIDUE = 256
"""Open reversals that are kept. Only a swing that dies away over 128 cycles needs more."""


class StressCycle(NamedTuple):
    range: float
    mean: float
    repeats: float
    """1 for a whole cycle and 0.5 for half of one."""


def _between(first: float, second: float, repeats: float) -> StressCycle:
    return StressCycle(abs(first - second), 0.5 * (first + second), repeats)


class Rainflow:
    def __init__(self, residue: Iterable[float] = ()) -> None:
        self.residue = list(residue)
        """The reversals that are still open, then the latest value. This is the whole state."""

    def update(self, x: float) -> list[StressCycle]:
        """The cycles that `x` closes. A value that is not finite is passed over."""
        points = self.residue
        if not math.isfinite(x) or (points and x == points[-1]):
            return []
        if len(points) > 1 and (x > points[-1]) == (points[-1] > points[-2]):
            points[-1] = x
        else:
            points.append(x)
        # The swing under way can only grow, so what it has closed need not wait for its end.
        closed = []
        while len(points) > 2 and abs(x - points[-2]) >= abs(points[-2] - points[-3]):
            if len(points) == 3:
                closed.append(_between(points.pop(0), points[0], 0.5))
            else:
                closed.append(self._close_innermost())
        if len(points) > LONGEST_RESIDUE:
            # The next larger swing would close this cycle first in any case.
            closed.append(self._close_innermost())
        return closed

    def _close_innermost(self) -> StressCycle:
        return _between(self.residue.pop(-3), self.residue.pop(-2), 1.0)

    def open_cycles(self) -> list[StressCycle]:
        """The half cycles that the standard would add if the series ended now."""
        return [_between(first, second, 0.5) for first, second in pairwise(self.residue)]
