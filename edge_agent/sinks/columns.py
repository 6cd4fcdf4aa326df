"""A task's CSV columns, derived from its declarations."""

import math
import re
from collections.abc import Mapping
from typing import Any, get_args

from edge_agent.core.outputs import Result, Status
from edge_agent.recordings import cells
from edge_agent.recordings.cells import Cell
from edge_agent.sinks.catalogue import SHOWS_VALUES, own_status
from edge_agent.tasks.task import Task

SENSOR_FAULT_COLUMN = "warning_sensor_fault"
"""It belongs to no task, and comes last in each file that has a row for each sample."""


class Columns:
    """One row for each sample: what was published, its status, and the warnings."""

    def __init__(self, name: str, task: Task) -> None:
        outputs = [output for output in task.outputs if output.column]
        self._warnings = [kind.name for kind in task.warnings]
        self.names: list[str] = []
        for output in outputs:
            elements = [f"{output.column}_h{at}" for at in range(1, output.length + 1)]
            self.names += elements or [output.column]
        self.names.append(f"{name}_status")
        self.names += ["warning" + re.sub("([A-Z])", r"_\1", w).lower() for w in self._warnings]
        self._shown = {
            status: [
                (o.name if own_status(o, status) in SHOWS_VALUES else "", o.length) for o in outputs
            ]
            for status in get_args(Status)
        }

    def row(self, result: Result) -> list[Cell]:
        row: list[Cell] = []
        values: Mapping[str, Any] = result.values
        for name, length in self._shown[result.status]:
            value = values.get(name)
            if length:
                row += [None] * length if value is None else value.tolist()
            else:
                row.append(value)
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
