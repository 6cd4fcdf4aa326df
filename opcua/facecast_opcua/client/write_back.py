"""Writes outputs to the PLC's advisory block, so that a half-written set is never valid."""

import asyncio
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from asyncua import ua

from facecast_opcua.client.advisory_block import CONTROL, Target, inspect_block
from facecast_opcua.client.browse_names import BrowseNames
from facecast_opcua.client.connection import FAULTS
from facecast_opcua.client.session import PlcSession, write_request
from facecast_opcua.errors import Words
from facecast_opcua.settings import WriteBack

_BEAT_S = 1.0
_WITHDRAW_S = 0.3


class Writer:
    """Keeps only the latest set, so a slow PLC never delays a step."""

    def __init__(self, block: WriteBack, names: BrowseNames, inputs: Iterable[str]) -> None:
        self.faults: dict[str, Words] = {}
        self._block, self._names, self._inputs = block, names, list(inputs)
        self._idle: PlcSession | None = None
        """The session, while no write is under way in it."""
        self._clearing: asyncio.Task[ua.WriteResponse] | None = None
        self._values: dict[str, Any] = {}
        self._valid = False
        self._wake_up = asyncio.Event()
        self._targets: dict[str, Target] = {}
        self._sequence = self._beats = 0
        self._unwritten = True

    def begin_set(self) -> None:
        """Clear Valid now, so that this request travels while the step is being computed."""
        if self._idle and not self._clearing:
            valid = self._targets["valid"]
            # A broken connection is noticed, and reported, by the reader.
            with suppress(*FAULTS):
                answer = self._idle.send(write_request([(valid.node, valid.count(0))]))
                self._clearing = asyncio.create_task(answer)

    def offer(self, values: Mapping[str, Any], valid: bool) -> None:
        self._values.update({key: values[key] for key in self._block.outputs if key in values})
        self._valid = valid
        self._unwritten = True
        self._wake_up.set()

    async def run(self, session: PlcSession) -> None:
        self._targets = {}
        while True:
            targets, self.faults = await inspect_block(
                session, self._block, self._names, self._inputs
            )
            if not self.faults:
                self._targets = targets
                await self._write_until_refused(session)
            elif all(key in targets for key in CONTROL):
                self._targets = targets
                await self._write(session, [("valid", targets["valid"].count(0))])
            await asyncio.sleep(_BEAT_S)

    def forget_tags(self) -> None:
        """Write nothing more in this session, not even Valid: its id may be another tag's now."""
        self._targets = {}

    async def withdraw(self, session: PlcSession) -> None:
        """Clear the Valid tag before the session closes, if the PLC answers quickly."""
        if clearing := self._clearing:
            self._clearing = None
            clearing.cancel()
            await asyncio.gather(clearing, return_exceptions=True)
        if self._targets:
            with suppress(*FAULTS):
                async with asyncio.timeout(_WITHDRAW_S):
                    await self._clear(session)
        self._targets = {}

    async def _write_until_refused(self, session: PlcSession) -> None:
        loop, targets = asyncio.get_running_loop(), self._targets
        next_beat, self._unwritten = loop.time(), True
        while True:
            self._wake_up.clear()
            last = []
            if self._unwritten:
                self._unwritten = False
                values, valid = self._fitted()
                self._sequence += 1
                values.append(("sequence", targets["sequence"].count(self._sequence)))
                # A PLC may apply one request's writes in any order (OPC 10000-4, 5.11.4), so each
                # of the three requests waits for the answer to the one before.
                if not (await self._clear(session) and await self._write(session, values)):
                    return
                last = [("valid", targets["valid"].count(1))] if valid and self._valid else []
            if loop.time() >= next_beat:
                next_beat, self._beats = loop.time() + _BEAT_S, self._beats + 1
                last.append(("heartbeat", targets["heartbeat"].count(self._beats)))
            if not await self._write(session, last):
                return
            timer = loop.call_at(next_beat, self._wake_up.set)
            try:
                self._idle = session
                await self._wake_up.wait()
            finally:
                self._idle = None
                timer.cancel()

    async def _clear(self, session: PlcSession) -> bool:
        """Whether Valid is now false in the PLC."""
        clearing, self._clearing = self._clearing, None
        if clearing and [status.is_good() for status in (await clearing).Results or ()] == [True]:
            return True
        return await self._write(session, [("valid", self._targets["valid"].count(0))])

    def _fitted(self) -> tuple[list[tuple[str, ua.Variant]], bool]:
        """The set in the PLC's types. It is valid only if every member holds its true value."""
        fitted, any_clamped = [], False
        for key in self._block.outputs:
            value, target = self._values.get(key), self._targets[key]
            self.faults.pop(key, None)
            if value is None:
                continue
            name = self._block.nodes[key]
            if isinstance(value, str) and target.kind is not ua.VariantType.String:
                self.faults[key] = Words(
                    f"{name} cannot hold the text of {key}; make it a string",
                    f"{name} 无法存放 {key} 的文本；请改为字符串",
                )
            elif isinstance(value, str) or math.isfinite(value):
                factor = self._block.scale.get(key)
                variant, clamped = target.fit(value if factor is None else value * factor)
                fitted.append((key, variant))
                if clamped:
                    any_clamped = True
                    self.faults[key] = Words(
                        f"{key} was clamped to fit {name} ({target.kind.name}); "
                        "widen the tag or set write_back.scale",
                        f"{key} 超出 {name}（{target.kind.name}）的范围，已被限幅；"
                        "请加宽该变量的类型，或设置 write_back.scale",
                    )
        whole = len(fitted) == len(self._block.outputs) and not any_clamped
        return fitted, self._valid and whole

    async def _write(self, session: PlcSession, values: Iterable[tuple[str, ua.Variant]]) -> bool:
        by_key = dict(values)
        results = await session.write([(self._targets[k].node, v) for k, v in by_key.items()])
        refused = {
            key: Words(
                f"the PLC refuses to write {self._block.nodes[key]} ({status.name}); "
                "check the tag's type and access rights",
                f"PLC 拒绝写入 {self._block.nodes[key]}（{status.name}）；"
                "请检查该变量的类型和访问权限",
            )
            for key, status in zip(by_key, results, strict=True)
            if not status.is_good()
        }
        self.faults |= refused
        return not refused
