"""Counting whole periods between rows, and checking that the period is the site's."""

import numpy as np
from numpy.typing import NDArray

from edge_agent.core.errors import Refusal
from edge_agent.core.sample import LONGEST_HELD_GAP, RESTART

_MEMORY = 32
_MINUTE, _DAY = 60 * 10**6, 86_400 * 10**6
_FEWEST_ROWS = 5  # A handful of rows is no ground for a refusal.


class Pacer:
    """Rounds steps to whole periods, the same however the rows are cut into chunks.

    A step near a whole number of periods is that number. For any other, both rows are put on the
    beat of the rows before them, so a late row makes neither a gap nor a repeat. No later row is
    used.
    """

    def __init__(self, period_s: float) -> None:
        self._period = period_s * 1e6
        self._instants = self._runs = np.empty(0, np.int64)

    def periods(self, instants: NDArray[np.int64], runs: NDArray[np.int64]) -> NDArray[np.int64]:
        known = len(self._instants)
        instants, runs = np.append(self._instants, instants), np.append(self._runs, runs)
        self._instants, self._runs = instants[-_MEMORY:].copy(), runs[-_MEMORY:].copy()
        steps = np.append(RESTART, np.diff(instants) / self._period)
        steps[1:][np.diff(runs) != 0] = RESTART
        periods: NDArray[np.int64] = np.rint(steps).astype(np.int64)
        breaks = steps > LONGEST_HELD_GAP + 2
        doubtful = np.flatnonzero((np.abs(steps - periods) > 0.25) & ~breaks)
        if len(doubtful := doubtful[doubtful >= known]):
            beats = np.mod(instants, self._period) / self._period
            turns = np.append(0, np.cumsum(np.exp(2j * np.pi * beats)))
            starts = np.maximum.accumulate(np.where(breaks, np.arange(len(steps)), 0))
            oldest = np.maximum(starts[doubtful], doubtful - _MEMORY + 1)
            beat = np.angle(turns[doubtful + 1] - turns[oldest]) / (2 * np.pi)
            before = beats[doubtful - 1] - beat
            on_beat = np.rint(before + steps[doubtful]) - np.rint(before)
            # A few rows do not show the beat yet, and one period is then the likeliest step.
            early = (doubtful - oldest < _MEMORY // 2) & (np.abs(steps[doubtful] - 1) < 0.75)
            periods[doubtful] = np.where(early, 1, on_beat)
        return periods[known:]


def usual_period(name: str, instants: NDArray[np.int64]) -> float | None:
    """The seconds from one row to the next, if there are two times."""
    moves = _moves(instants)
    if len(instants) >= _FEWEST_ROWS and np.mean(instants[1:] == instants[:-1]) > 0.45:
        shared = f"about {len(instants) / (len(moves) + 1):.0f} rows share each time"
        if np.any(instants % _DAY) and not np.any(instants % _MINUTE):
            raise Refusal(
                f"{name}: the times have lost their seconds ({shared}), as happens when Excel "
                "saves a CSV file. Use the original export"
            )
        raise Refusal(
            f"{name}: {shared}, so the times are coarser than the rows. Export them with all "
            "their digits, or name a finer column under recordings.time"
        )
    return float(moves[len(moves) // 2]) if len(moves) else None


def faster_period(name: str, instants: NDArray[np.int64], period_s: float) -> float | None:
    """The rows' own period, if it is shorter than the site's. A longer one is refused."""
    if (usual := usual_period(name, instants)) is None:
        return None
    moves = _moves(instants)
    slack = 1.15 if len(moves) >= 200 else 1.5
    # Gaps lengthen the median of a short file, but leave some steps of the true period.
    if len(instants) >= _FEWEST_ROWS and moves[len(moves) // 4] > period_s * slack:
        raise too_slow(name, usual, period_s)
    return usual if usual * slack < period_s else None


def too_slow(name: str, usual_s: float, period_s: float) -> Refusal:
    return Refusal(
        f"{name}: rows are {usual_s:.4g} s apart, but period_s is {period_s:g}, and values that "
        f"were not measured are never filled in. Set `period_s: {usual_s:.4g}`, to which faster "
        "files are reduced; a model works only at the period it was trained on"
    )


def _moves(instants: NDArray[np.int64]) -> NDArray[np.float64]:
    """The seconds between distinct times, the shortest first."""
    moves = np.diff(np.sort(instants))
    return np.sort(moves[moves > 0]).astype(np.float64) / 1e6
