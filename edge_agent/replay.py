"""Runs an agent over recordings, and writes what it would have published."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from edge_agent.agent import Agent
from edge_agent.columns import Columns, log_row
from edge_agent.files import replacing
from edge_agent.recordings import cells
from edge_agent.recordings.recording import Recording

_BATCH = 256
"""Stepping and writing take turns in batches, so that each finds the CPU's caches warm."""


@dataclass
class Tally:
    rows: int = 0
    statuses: Counter[str] = field(default_factory=Counter)


def replay(
    agent: Agent, chunks: Iterable[Recording], paths: Mapping[str, Path]
) -> dict[str, Tally]:
    """Write one CSV for each task. The files appear only when the whole replay has succeeded."""
    tallies = {name: Tally() for name in paths}
    tasks = {name: agent.slots[name].task for name in paths}
    columns = {name: Columns(name, task) for name, task in tasks.items() if not task.log_columns}
    with ExitStack() as files:
        writers = {}
        for name, path in paths.items():
            partial = files.enter_context(replacing(path))
            writers[name] = files.enter_context(partial.open("wb"))
            writers[name].write(
                cells.line(tasks[name].log_columns or ["time", *columns[name].names])
            )

        def write(name: str, row: Iterable[cells.Cell]) -> None:
            writers[name].write(cells.line(row))
            tallies[name].rows += 1

        counter, elapsed = 0, False
        for chunk in chunks:
            elapsed = chunk.elapsed
            for start in range(0, len(chunk), _BATCH):
                samples = list(chunk[start : start + _BATCH].samples(counter))
                counter, frames = samples[-1].counter, list(map(agent.step, samples))
                for name, task in tasks.items():
                    results = [frame.results[name] for frame in frames]
                    tallies[name].statuses.update(result.status for result in results)
                    for sample, result in zip(samples, results, strict=True):
                        if name in columns:
                            time = cells.time(sample.time, elapsed)
                            write(name, [time, *columns[name].row(result)])
                        elif result.record:
                            write(name, log_row(task, result.record, elapsed))
        for name, task in tasks.items():
            if record := task.finish():
                write(name, log_row(task, record, elapsed))
    return tallies
