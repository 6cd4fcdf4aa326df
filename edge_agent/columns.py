"""A task's CSV columns, derived from its declarations."""

import math
import re
from collections.abc import Mapping
from typing import Any

from edge_agent.catalogue import reading
from edge_agent.outputs import Result
from edge_agent.recordings import cells
from edge_agent.recordings.cells import Cell
from edge_agent.tasks.task import Task


class Columns:
    """One row for each sample: what was published, its status, and the warnings."""

    def __init__(self, name: str, task: Task) -> None:
        self._outputs = [output for output in task.outputs if output.column]
        self._warnings = [kind.name for kind in task.warnings]
        self.names: list[str] = []
        for output in self._outputs:
            elements = [f"{output.column}_h{at}" for at in range(1, output.length + 1)]
            self.names += elements or [output.column]
        self.names.append(f"{name}_status")
        self.names += ["warning" + re.sub("([A-Z])", r"_\1", w).lower() for w in self._warnings]

    def row(self, result: Result) -> list[Cell]:
        row: list[Cell] = []
        for output in self._outputs:
            value = reading(output, result)[0]
            row += value if isinstance(value, list) else [value] * (output.length or 1)
        row.append(result.status)
        row += [name in result.warnings for name in self._warnings]
        return row


def log_row(task: Task, record: Mapping[str, Any], elapsed: bool = False) -> list[Cell]:
    """A finished row of a task's log, with its times spelt out."""

    def entry(column: str) -> Cell:
        value: Cell = record.get(column)
        dated = column in ("start", "time") and isinstance(value, float) and math.isfinite(value)
        return cells.time(record[column], elapsed) if dated else value

    return [entry(column) for column in task.log_columns]
