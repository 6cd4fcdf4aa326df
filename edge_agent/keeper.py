"""Keeps what the tasks have learnt and counted: checkpoints, per-task logs and archives."""

from collections import deque
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from edge_agent import checkpoints
from edge_agent.agent import Agent, build_task
from edge_agent.columns import log_row
from edge_agent.errors import Refusal
from edge_agent.files import append_durably, set_aside, write_atomically
from edge_agent.live import View
from edge_agent.off_loop import OffLoop
from edge_agent.outputs import Result
from edge_agent.recordings import cells

MOST_WAITING_ROWS = 10_000
"""Log rows kept in memory while the disk is full: more than a year of boring cycles."""


class Keeper:
    def __init__(self, agent: Agent, folder: Path, off_loop: OffLoop) -> None:
        self._agent, self._folder, self._off_loop = agent, folder, off_loop
        self._checkpoints = {
            name: checkpoints.Checkpoints(folder / "checkpoints", name) for name in agent.slots
        }
        self._rows: dict[str, deque[bytes]] = {
            name: deque(maxlen=MOST_WAITING_ROWS) for name in agent.slots
        }
        self._set_aside: list[str] = []
        self._failure: list[str] = []
        self.changed = False

    @property
    def problems(self) -> list[str]:
        return self._set_aside + self._failure

    def load(self) -> None:
        for name, slot in self._agent.slots.items():
            self._set_aside += self._checkpoints[name].load(slot)

    def take_over(self, old: "Keeper") -> None:
        """A section that does not fit was set aside, and reported, by `load`."""
        for name in self._agent.slots.keys() & old._agent.slots.keys():
            checkpoints.restore(
                self._agent.slots[name], checkpoints.snapshot(old._agent.slots[name])
            )
            self._rows[name] += old._rows[name]
        self.changed = True

    def publish(self, view: View) -> None:
        if not view.stepped:
            return
        self.changed = True
        for name, result in view.frame.results.items():
            if result.record:
                row = log_row(self._agent.slots[name].task, result.record)
                self._rows[name].append(cells.line(row))

    async def save(self) -> None:
        """A failure is reported and tried again at the next save. It never stops the agent."""
        self.changed, failures = False, []
        for name, slot in self._agent.slots.items():
            try:
                await self._off_loop(self._checkpoints[name].save, checkpoints.snapshot(slot))
                if self._rows[name]:
                    await self._off_loop(self._append, name)
            except Exception as error:
                self.changed = True
                failures.append(f"cannot save the state of {name} in {self._folder}: {error}")
        self._failure = failures

    def _append(self, name: str) -> None:
        path, rows = self._folder / f"{name}-log.csv", list(self._rows[name])
        header = cells.line(self._agent.slots[name].task.log_columns)
        if path.exists():
            with path.open("rb") as file:
                other_columns = file.readline() != header
            if other_columns:
                set_aside(path)
        if not path.exists():
            write_atomically(path, header)
        append_durably(path, b"".join(rows))
        for _ in rows:
            self._rows[name].popleft()

    async def reset(self, section: str) -> str:
        """Archive a section of every task's state, and then start it afresh."""
        slots = [slot for slot in self._agent.slots.values() if section in slot.task.state()]
        if not slots:
            raise Refusal(f"no task of this config keeps any {section} state")
        now = datetime.now(UTC)
        path = self._folder / "archive" / f"{section}-{now:%Y%m%dT%H%M%S.%f}Z.json"
        tasks = {s.name: {"model": s.model_name, section: s.task.state()[section]} for s in slots}
        archive = {"format_version": checkpoints.FORMAT_VERSION, "archived": now, "tasks": tasks}
        content = msgspec.json.encode(archive, enc_hook=lambda array: array.tolist())
        await self._off_loop(write_atomically, path, content)
        for slot in slots:
            rivals = [(rival.task, rival.model) for rival in slot.rivals.values()]
            for task, model in [(slot.task, slot.model), *rivals]:
                fresh = build_task(slot.name, self._agent.site, self._agent.geology)
                fresh.use(model)
                task.restore({section: fresh.state()[section]})
            slot.result = Result("waiting", {}, slot.result.warnings)
        # Twice, so that neither of the two checkpoint files can bring the old state back.
        await self.save()
        await self.save()
        return "; ".join([f"{section} starts afresh; the old state is in {path}", *self._failure])
