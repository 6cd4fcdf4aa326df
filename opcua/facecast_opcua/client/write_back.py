"""Writes outputs to the PLC's advisory block, so that a half-written set is never valid."""

import asyncio
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from asyncua import ua

from facecast_opcua.client.readings import is_good
from facecast_opcua.client.session import FAULTS, PlcSession
from facecast_opcua.settings import WriteBack

_Type = ua.VariantType
_LIMITS: dict[ua.VariantType, tuple[float, float]] = {
    _Type.Float: (-3.4028234e38, 3.4028234e38),
    _Type.Double: (-math.inf, math.inf),
    _Type.SByte: (-128, 127),
    _Type.Byte: (0, 255),
    **{_Type[f"Int{bits}"]: (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) for bits in (16, 32, 64)},
    **{_Type[f"UInt{bits}"]: (0, 2**bits - 1) for bits in (16, 32, 64)},
}
_WRITABLE = {kind.value: kind for kind in (*_LIMITS, _Type.Boolean, _Type.String)}
_CONTROL = ("valid", "sequence", "heartbeat")
_BEAT_S = 1.0


@dataclass(frozen=True, slots=True)
class Target:
    node: ua.NodeId
    kind: ua.VariantType

    def fit(self, value: Any) -> tuple[ua.Variant, bool]:
        """The value in the tag's own type, and whether it had to be clamped."""
        if self.kind not in _LIMITS:
            cast = bool if self.kind is _Type.Boolean else str
            return ua.Variant(cast(value), self.kind), False
        low, high = _LIMITS[self.kind]
        number = float(value) if self.kind in (_Type.Float, _Type.Double) else round(value)
        return ua.Variant(min(max(number, low), high), self.kind), not low <= number <= high

    def count(self, number: int) -> ua.Variant:
        """A counter value that wraps after 32,767, or sooner if the tag's type is narrower."""
        return self.fit(number % (min(_LIMITS.get(self.kind, (0, 1))[1], 32_767) + 1))[0]


async def inspect_block(
    session: PlcSession, block: WriteBack
) -> tuple[dict[str, Target], dict[str, str]]:
    """By key, the tags that can be written and what is wrong with the others. Writes nothing."""
    nodes = {key: session.resolve(node) for key, node in block.nodes.items()}
    wanted = (ua.AttributeIds.DataType, ua.AttributeIds.UserAccessLevel, ua.AttributeIds.Value)
    columns = [await session.read(list(nodes.values()), attribute) for attribute in wanted]
    targets, faults = {}, {}
    for (key, name), declared, access, value in zip(block.nodes.items(), *columns, strict=True):
        if not is_good(declared):
            faults[key] = session.explain_missing(name)
            continue
        data_type = declared.to_python()
        # A PLC's own types, such as WORD, derive from built-in ones, which their values show.
        built_in = data_type.NamespaceIndex == 0 and data_type.Identifier in _WRITABLE
        held = value.Value.VariantType.value if value.Value else 0
        kind = _WRITABLE.get(data_type.Identifier if built_in else held)
        if not (access.to_python() or 0) & 2:
            faults[key] = f"{name} is read-only for Facecast; allow writing it in the PLC"
        elif kind is None or isinstance(value.to_python(), list):
            faults[key] = f"{name} is not a single number, Boolean or string; change its type"
        elif kind is _Type.String and key in _CONTROL:
            faults[key] = f"{name} is a string; make it a number"
        else:
            targets[key] = Target(nodes[key], kind)
    return targets, faults


class Writer:
    """Keeps only the latest set, so a slow PLC never delays a step."""

    def __init__(self, block: WriteBack) -> None:
        self.faults: dict[str, str] = {}
        self._block = block
        self._values: dict[str, Any] = {}
        self._valid = False
        self._wake_up = asyncio.Event()
        self._targets: dict[str, Target] = {}
        self._sequence = self._beats = 0
        self._unwritten = True

    def offer(self, values: Mapping[str, Any], valid: bool) -> None:
        self._values.update({key: values[key] for key in self._block.outputs if key in values})
        self._valid = valid
        self._unwritten = True
        self._wake_up.set()

    async def run(self, session: PlcSession) -> None:
        self._targets = {}
        while True:
            targets, self.faults = await inspect_block(session, self._block)
            if not self.faults:
                self._targets = targets
                await self._write_until_refused(session)
            elif all(key in targets for key in _CONTROL):
                self._targets = targets
                await self._write(session, [("valid", targets["valid"].count(0))])
            await asyncio.sleep(_BEAT_S)

    async def withdraw(self, session: PlcSession) -> None:
        """Clear the Valid tag before the session closes, if the PLC answers quickly."""
        if self._targets:
            with suppress(*FAULTS):
                async with asyncio.timeout(0.3):
                    await self._write(session, [("valid", self._targets["valid"].count(0))])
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
                # A PLC may apply one request's writes in any order, hence three requests.
                for request in ([("valid", targets["valid"].count(0))], values):
                    if not await self._write(session, request):
                        return
                last = [("valid", targets["valid"].count(1))] if valid and self._valid else []
            if loop.time() >= next_beat:
                next_beat, self._beats = loop.time() + _BEAT_S, self._beats + 1
                last.append(("heartbeat", targets["heartbeat"].count(self._beats)))
            if not await self._write(session, last):
                return
            timer = loop.call_at(next_beat, self._wake_up.set)
            try:
                await self._wake_up.wait()
            finally:
                timer.cancel()

    def _fitted(self) -> tuple[list[tuple[str, ua.Variant]], bool]:
        """The set in the PLC's types. It is valid only if every member of it has a value."""
        fitted = []
        for key in self._block.outputs:
            value, target = self._values.get(key), self._targets[key]
            self.faults.pop(key, None)
            if value is None:
                continue
            name = self._block.nodes[key]
            if isinstance(value, str) and target.kind is not _Type.String:
                self.faults[key] = f"{name} cannot hold the text of {key}; make it a string"
            elif isinstance(value, str) or math.isfinite(value):
                factor = self._block.scale.get(key)
                variant, clamped = target.fit(value if factor is None else value * factor)
                fitted.append((key, variant))
                if clamped:
                    self.faults[key] = (
                        f"{key} was clamped to fit {name} ({target.kind.name}); "
                        "widen the tag or set write_back.scale"
                    )
        return fitted, self._valid and len(fitted) == len(self._block.outputs)

    async def _write(self, session: PlcSession, values: Iterable[tuple[str, ua.Variant]]) -> bool:
        by_key = dict(values)
        results = await session.write([(self._targets[k].node, v) for k, v in by_key.items()])
        refused = {
            key: f"the PLC refuses to write {self._block.nodes[key]} ({status.name}); "
            "check the tag's type and access rights"
            for key, status in zip(by_key, results, strict=True)
            if not status.is_good()
        }
        self.faults |= refused
        return not refused
