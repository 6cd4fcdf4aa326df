"""The running agent, from start to stop: the PLC link feeds the tasks, which feed the outlets."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, Self

import msgspec

from edge_agent.errors import Refusal
from edge_agent.live import Live, Sink
from edge_agent.off_loop import OffLoop
from edge_agent.recordings.geology_table import load_geology
from edge_agent.request import Request
from edge_agent.station import Station
from facecast import VERSION, control
from facecast.config import Config
from facecast.outlets import Outlets
from facecast_opcua.client.link import PlcLink
from facecast_opcua.errors import OpcUaError

log = logging.getLogger(__name__)

CHECKPOINT_TICKS = 10
LONGEST_CLOSE_S = 1.2


class Service:
    """`async with Service(config) as service:` runs the agent for the length of the block."""

    def __init__(
        self,
        config: Config,
        bundles: Sequence[Path] = (),
        sinks: Sequence[Sink] = (),
        on_tick: Callable[[], None] = lambda: None,
    ) -> None:
        self.config, self._bundles, self._extra_sinks = config, bundles, sinks
        self._on_tick, self._off_loop = on_tick, OffLoop()
        self.outlets = Outlets(self._off_loop, self._write_back)
        self._link: PlcLink | None = None
        self._reload_problem: list[str] = []
        self._changing = asyncio.Lock()
        self._stack = AsyncExitStack()

    async def __aenter__(self) -> Self:
        self.config.require_tags()
        async with AsyncExitStack() as stack:
            stack.callback(self._off_loop.close)
            stack.enter_context(control.sole_use(self.config.state_dir))
            geology = load_geology(self.config, log.info)
            self.station = Station(self.config, geology, self._bundles, self._off_loop)
            self.live = Live(self.station.agent, VERSION, self._problems)
            self.live.on_acknowledge = self._acknowledge
            stack.push_async_callback(self._close)
            await self._open_outlets()
            stack.callback((await control.serve(self.config.state_dir, self._answer)).close)
            serving = ", ".join(
                f"{t} {m or 'no model'}" for t, m in self.live.view.frame.models.items()
            )
            await self.station.audit("the agent", "start", f"Facecast {VERSION} serves {serving}")
            self._tasks = await stack.enter_async_context(asyncio.TaskGroup())
            stack.callback(self._halt)
            self._chores = [self._tasks.create_task(c) for c in (self._tick(), self._keep())]
            self._connect()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        # Only a cancellation goes on to the task group, which would wrap the caller's own errors.
        cancelled = isinstance(error, asyncio.CancelledError)
        await self._stack.__aexit__(*((kind, error, trace) if cancelled else (None, None, None)))

    def _halt(self) -> None:
        self.live.stop()
        for task in (*self._chores, self._linking):
            task.cancel()

    async def _close(self) -> None:
        closing = [asyncio.create_task(self.outlets.close())]
        if self.live.samples:
            closing.append(asyncio.create_task(self.station.keeper.save()))
        await asyncio.wait(closing, timeout=LONGEST_CLOSE_S)

    def _connect(self) -> None:
        config = self.config
        self._link = PlcLink(config.plc, config.tags, config.period_s, config.pki, self.live)
        self._linking = self._tasks.create_task(self._link.run())

    async def _open_outlets(self) -> None:
        sinks = await self.outlets.open(self.config, self.station.agent, self.live.view)
        self.live.sinks = [*sinks, self.station.keeper, *self._extra_sinks]
        self.live.refresh()

    async def _tick(self) -> None:
        """It shares the loop with the steps, and never waits for the disk or the PLC."""
        while True:
            self._on_tick()
            await asyncio.sleep(1)
            self.live.tick()

    async def _keep(self) -> None:
        while True:
            for _ in range(CHECKPOINT_TICKS):
                await asyncio.sleep(1)
                async with self._changing:
                    for models in await self.station.judge():
                        self.live.rolled_back(models)
            async with self._changing:
                if self.station.keeper.changed:
                    await self.station.keeper.save()

    def _problems(self) -> list[str]:
        link = self._link.problems if self._link else ()
        return [*self._reload_problem, *link, *self.station.problems, *self.outlets.problems]

    def _write_back(self, values: Mapping[str, Any], valid: bool) -> None:
        if self._link:
            self._link.write_back(values, valid)

    def _acknowledge(self) -> None:
        if self.outlets.server:
            self.outlets.server.acknowledge_all()

    async def _answer(self, request: Request, user: str) -> Any:
        if request.action == "status":
            return self.status()
        async with self._changing:
            verdict = await self.station.change(request, user)
        self.live.rolled_back(None)
        self.live.refresh()
        return verdict

    def status(self) -> dict[str, Any]:
        view, tasks = self.live.view, self.station.models()
        for name, result in view.frame.results.items():
            tasks[name] |= {"status": result.status, "reason": result.reason and result.reason.en}
        warnings = {name: episode.message.en for name, episode in view.active.items()}
        health = msgspec.to_builtins(view.health)
        return {**health, "samples": self.live.samples, "tasks": tasks, "warnings": warnings}

    async def reload(self, read: Callable[[], Config]) -> None:
        """Take on the config that `read` gives. If it is bad, go on with the old one."""
        async with self._changing:
            try:
                await self._adopt(await self._off_loop(read))
                self._reload_problem, outcome = [], "the new config is in force"
            except (Refusal, OpcUaError, OSError) as error:
                outcome = f"the old config stays in force: {'; '.join(str(error).splitlines())}"
                self._reload_problem = [outcome]
            self.live.refresh()
            await self.station.audit("a signal", "reload", outcome)

    async def _adopt(self, config: Config) -> None:
        old = self.config
        config.require_tags()
        if config.state_dir.resolve() != old.state_dir.resolve():
            raise Refusal("state_dir can change only at a restart")
        geology = await self._off_loop(load_geology, config, log.info)
        await self.station.keeper.save()
        successor = await self._off_loop(self.station.successor, config, geology, self._bundles)
        try:
            sinks = await self.outlets.open(config, successor.agent, self.live.view)
        except Exception:
            await self._open_outlets()
            raise
        # From here to the new sinks nothing waits, so no sample falls between the two agents.
        if successor is not self.station:
            successor.keeper.take_over(self.station.keeper)
        self.config, self.station = config, successor
        self.live.use(successor.agent)
        self.live.sinks = [*sinks, successor.keeper, *self._extra_sinks]
        if (config.plc, config.tags, config.period_s) != (old.plc, old.tags, old.period_s):
            self.live.on_loss("the link restarts with the new config", connected=False)
            self._linking.cancel()
            await asyncio.wait([self._linking])
            self._connect()
