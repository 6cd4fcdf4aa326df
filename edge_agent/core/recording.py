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
        return Recording(times, periods, values, self.elapsed, *slips, self.simulated)

    def samples(self, counter: int = 0) -> Iterator[Sample]:
        """Each row as a sample, with a counter that goes on from `counter`."""
        names = tuple(self.values)
        for start in range(0, len(self), 4096):
            part = self[start : start + 4096]
            columns = (part.times, part.periods, part.slipped, part.step_length)
            rows = zip(*(c.tolist() for c in (*columns, *part.values.values())), strict=True)
            for time, periods, slipped, step_length, *row in rows:
                counter += periods
                values = dict(zip(names, row, strict=True))
                yield Sample(
                    time, values, periods, counter, slipped, step_length, simulated=self.simulated
                )


def joined(runs: Sequence[Recording]) -> Recording:
    """One recording, in which each run follows a gap."""
    periods = np.concatenate([[RESTART, *run.periods[1:]] for run in runs])
    values = {name: np.concatenate([run.values[name] for run in runs]) for name in runs[0].values}
    times = np.concatenate([run.times for run in runs])
    slipped = np.concatenate([run.slipped for run in runs])
    step_length = np.concatenate([run.step_length for run in runs])
    simulated = all(run.simulated for run in runs)
    return Recording(times, periods, values, runs[0].elapsed, slipped, step_length, simulated)
