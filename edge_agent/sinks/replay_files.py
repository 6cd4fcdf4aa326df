"""The CSV files of a replay: what the agent would have published."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from edge_agent.core.files import replacing
from edge_agent.core.outputs import Result
from edge_agent.core.recording import Recording
from edge_agent.recordings import cells
from edge_agent.runtime.agent import Agent
from edge_agent.runtime.replay import replay
from edge_agent.sinks.columns import Columns, log_row

MOST_REASONS = 1000
"""A reason may quote a value, and so differ on every sample of a long recording."""


@dataclass
class Tally:
    rows: int = 0
    statuses: Counter[str] = field(default_factory=Counter)
    reasons: dict[str, Counter[str]] = field(default_factory=dict)
    """For each status but good, how often each reason was given."""

    def count(self, results: Iterable[Result]) -> None:
        for result in results:
            self.statuses[result.status] += 1
            if result.status != "good" and result.reason:
                reasons = self.reasons.setdefault(result.status, Counter())
                if len(reasons) < MOST_REASONS or result.reason.en in reasons:
                    reasons[result.reason.en] += 1


def write_replay(
    agent: Agent, chunks: Iterable[Recording], paths: Mapping[str, Path]
) -> dict[str, Tally]:
    """Write one CSV for each task. The files appear only when the whole replay has succeeded."""
    tallies = {name: Tally() for name in paths}
    tasks = {name: agent.runners[name].task for name in paths}
    columns = {name: Columns({name: task}) for name, task in tasks.items() if not task.log_columns}
    with ExitStack() as files:
        writers = {}
        for name, path in paths.items():
            partial = files.enter_context(replacing(path))
            writers[name] = files.enter_context(partial.open("wb"))
            header = tasks[name].log_columns or ["time", *columns[name].names]
            writers[name].write(cells.line(header))

        def write(name: str, row: Iterable[cells.Cell]) -> None:
            writers[name].write(cells.line(row))
            tallies[name].rows += 1

        elapsed = False
        for rows, frames in replay(agent, chunks):
            elapsed = rows.elapsed
            for name, task in tasks.items():
                results = [frame.results[name] for frame in frames]
                tallies[name].count(results)
                for time, result, frame in zip(rows.times.tolist(), results, frames, strict=True):
                    if name in columns:
                        write(name, [cells.time(time, elapsed), *columns[name].row(frame)])
                    elif result.record:
                        write(name, log_row(task, result.record, elapsed))
        for name, task in tasks.items():
            if record := task.finish():
                write(name, log_row(task, record, elapsed))
    return tallies
