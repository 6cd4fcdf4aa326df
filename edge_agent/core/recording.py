"""Rows of a recording in memory, as columns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from edge_agent.core.sample import RESTART, Sample


@dataclass(frozen=True)
class Recording:
    """Rows in time order. Each field means what the same field of a Sample does."""

    times: NDArray[np.float64]
    periods: NDArray[np.int64]
    values: Mapping[str, NDArray[np.float64]]

    elapsed: bool = False
    """Whether `times` are seconds into a run, and not readings of a wall clock."""

    slipped: NDArray[np.bool_] = field(default_factory=lambda: np.empty(0, bool))
    step_length: NDArray[np.float64] = field(default_factory=lambda: np.empty(0))
    """Both are left out for rows on a true clock."""

    simulated: bool = False

    peaks: Mapping[str, NDArray[np.float64]] = field(default_factory=dict)
    """Only for rows reduced from a faster log. NaN where `values` shows the largest size."""

    def __post_init__(self) -> None:
        if not len(self.slipped):
            object.__setattr__(self, "slipped", np.zeros(len(self), bool))
            object.__setattr__(self, "step_length", np.ones(len(self)))

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, rows: slice) -> "Recording":
        values = {name: column[rows] for name, column in self.values.items()}
        slips = self.slipped[rows], self.step_length[rows]
        times, periods = self.times[rows], self.periods[rows]
        peaks = {name: column[rows] for name, column in self.peaks.items()}
        return Recording(times, periods, values, self.elapsed, *slips, self.simulated, peaks)

    def samples(self, counter: int = 0) -> Iterator[Sample]:
        """Each row as a sample, with a counter that goes on from `counter`."""
        names = tuple(self.values)
        for start in range(0, len(self), 4096):
            part = self[start : start + 4096]
            columns = (part.times, part.periods, part.slipped, part.step_length)
            rows = zip(*(c.tolist() for c in (*columns, *part.values.values())), strict=True)
            for (time, periods, slipped, step_length, *row), peaks in zip(
                rows, part._peaks_by_row(), strict=True
            ):
                counter += periods
                values = dict(zip(names, row, strict=True))
                timing = periods, counter, slipped, step_length
                yield Sample(time, values, *timing, peaks=peaks, simulated=self.simulated)

    def _peaks_by_row(self) -> list[dict[str, float]]:
        rows: list[dict[str, float]] = [{} for _ in range(len(self))]
        for name, column in self.peaks.items():
            for row in np.flatnonzero(~np.isnan(column)):
                rows[row][name] = float(column[row])
        return rows


def joined(runs: Sequence[Recording]) -> Recording:
    """One recording, in which each run follows a gap."""
    periods = np.concatenate([[RESTART, *run.periods[1:]] for run in runs])
    values = {name: np.concatenate([run.values[name] for run in runs]) for name in runs[0].values}
    times = np.concatenate([run.times for run in runs])
    slipped = np.concatenate([run.slipped for run in runs])
    step_length = np.concatenate([run.step_length for run in runs])
    simulated = all(run.simulated for run in runs)
    peaks = {
        name: np.concatenate([run.peaks.get(name, np.full(len(run), np.nan)) for run in runs])
        for name in {name for run in runs for name in run.peaks}
    }
    slips = slipped, step_length
    return Recording(times, periods, values, runs[0].elapsed, *slips, simulated, peaks)
