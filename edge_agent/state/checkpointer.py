"""Saves, restores and resets what the tasks have learnt and counted."""

from datetime import UTC, datetime
from pathlib import Path

import msgspec

from edge_agent.core.errors import Refusal
from edge_agent.core.files import write_atomically
from edge_agent.core.outputs import Result, Text
from edge_agent.runtime.agent import Agent
from edge_agent.runtime.live import View
from edge_agent.runtime.off_loop import OffLoop
from edge_agent.state import checkpoints
from edge_agent.tasks.registry import build_task
from edge_agent.tasks.task import counts_of

_NOT_SAVED = Text(
    "cannot save the state of {task} in {folder}: {error}",
    "无法将 {task} 任务的状态保存到 {folder}：{error}",
)


class Checkpointer:
    def __init__(self, agent: Agent, folder: Path, off_loop: OffLoop) -> None:
        self._agent, self._folder, self._off_loop = agent, folder, off_loop
        self._checkpoints = {
            name: checkpoints.Checkpoints(folder / "checkpoints", name) for name in agent.runners
        }
        self._set_aside: list[Text] = []
        self._failure: list[Text] = []
        self.changed = False

    @property
    def problems(self) -> list[Text]:
        return self._set_aside + self._failure

    def load(self) -> None:
        for name, runner in self._agent.runners.items():
            self._set_aside += self._checkpoints[name].load(runner)

    def take_over(self, old: "Checkpointer") -> None:
        """A section that does not fit was set aside, and reported, by `load`."""
        for name in self._agent.runners.keys() & old._agent.runners.keys():
            checkpoints.restore(
                self._agent.runners[name], checkpoints.snapshot(old._agent.runners[name])
            )
        self.changed = True

    def publish(self, view: View) -> None:
        self.changed |= view.stepped

    async def save(self) -> None:
        """A failure is reported and tried again at the next save. It never stops the agent."""
        self.changed, failures = False, []
        for name, runner in self._agent.runners.items():
            try:
                await self._off_loop(self._checkpoints[name].save, checkpoints.snapshot(runner))
            except Exception as error:
                self.changed = True
                failures.append(
                    _NOT_SAVED.format(
                        {"task": name, "folder": str(self._folder), "error": str(error)}
                    )
                )
        self._failure = failures

    async def reset(self, section: str) -> str:
        """Archive a section of every task's state, and then start it afresh."""
        runners = [
            runner for runner in self._agent.runners.values() if section in runner.task.state()
        ]
        if not runners:
            raise Refusal(f"no task of this config keeps any {section} state")
        now = datetime.now(UTC)
        path = self._folder / "archive" / f"{section}-{now:%Y%m%dT%H%M%S.%f}Z.json"
        tasks = {s.name: {"model": s.model_name, section: s.task.state()[section]} for s in runners}
        archive = {"format_version": checkpoints.FORMAT_VERSION, "archived": now, "tasks": tasks}
        content = msgspec.json.encode(archive, enc_hook=lambda array: array.tolist())
        await self._off_loop(write_atomically, path, content)
        for runner in runners:
            background = [(run.task, run.model) for run in runner.background.values()]
            for task, model in [(runner.task, runner.model), *background]:
                fresh = build_task(runner.name, self._agent.site, self._agent.geology)
                fresh.use(model)
                task.restore({section: fresh.state()[section]})
            runner.result = Result("waiting", counts_of(runner.task), runner.result.warnings)
        # Twice, so that neither of the two checkpoint files can bring the old state back.
        await self.save()
        await self.save()
        failures = [failure.en for failure in self._failure]
        return "; ".join([f"{section} starts afresh; the old state is in {path}", *failures])
