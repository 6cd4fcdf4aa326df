"""Rows of a recording in memory, as columns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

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

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, rows: slice) -> "Recording":
        values = {name: column[rows] for name, column in self.values.items()}
        return Recording(self.times[rows], self.periods[rows], values, self.elapsed)

    def samples(self, counter: int = 0) -> Iterator[Sample]:
        """Each row as a sample, with a counter that goes on from `counter`."""
        names = tuple(self.values)
        for start in range(0, len(self), 4096):
            part = self[start : start + 4096]
            columns = [column.tolist() for column in part.values.values()]
            for time, periods, *row in zip(
                part.times.tolist(), part.periods.tolist(), *columns, strict=True
            ):
                counter += periods
                yield Sample(time, dict(zip(names, row, strict=True)), periods, counter)


def joined(runs: Sequence[Recording]) -> Recording:
    """One recording, in which each run follows a gap."""
    periods = np.concatenate([[RESTART, *run.periods[1:]] for run in runs])
    values = {name: np.concatenate([run.values[name] for run in runs]) for name in runs[0].values}
    return Recording(np.concatenate([run.times for run in runs]), periods, values, runs[0].elapsed)
