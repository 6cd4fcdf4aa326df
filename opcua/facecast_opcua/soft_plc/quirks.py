"""The server core with the soft PLC's behaviours built into it."""

import asyncio
from collections.abc import Callable
from typing import Any

from asyncua import ua
from asyncua.common.utils import Buffer
from asyncua.ua.ua_binary import struct_from_binary

from facecast_opcua.pki import Pki
from facecast_opcua.settings import ServerSettings
from facecast_opcua.stack.connection import Processor
from facecast_opcua.stack.host import Host
from facecast_opcua.stack.session import Session
from facecast_opcua.stack.subscriptions import status_of
from facecast_opcua.stack.variable import GOOD, ticks_now

_Codes = ua.StatusCodes
CALL_CAP = 2
_CAPPED: dict[str, tuple[type, str]] = {
    "Read": (ua.ReadParameters, "NodesToRead"),
    "Write": (ua.WriteParameters, "NodesToWrite"),
    "Browse": (ua.BrowseParameters, "NodesToBrowse"),
    "CreateMonitoredItems": (ua.CreateMonitoredItemsParameters, "ItemsToCreate"),
}


class _Processor(Processor):
    host: "PlcHost"
    severed = False

    async def process(self, header: ua.Header, body: Buffer) -> bool:
        await self.host.thawed.wait()
        return self.severed or await super().process(header, body)

    async def serve(
        self, service: str, kind: ua.NodeId, header: ua.RequestHeader, seqhdr: Any, body: Buffer
    ) -> None:
        on = self.host.behaviours
        if "slow" in on and service != "Publish":
            await asyncio.sleep(0.3)
        if "no_subscriptions" in on and service == "CreateSubscription":
            raise ua.UaStatusCodeError(_Codes.BadServiceUnsupported)
        if "capped_calls" in on and service in _CAPPED:
            parameters, nodes = _CAPPED[service]
            if len(getattr(struct_from_binary(parameters, body.copy()), nodes)) > CALL_CAP:
                raise ua.UaStatusCodeError(_Codes.BadTooManyOperations)
        await super().serve(service, kind, header, seqhdr, body)

    def send_response(self, *arguments: Any, **options: Any) -> None:
        if not self.host.thawed.is_set():
            self.host.held_back.append(lambda: self.send_response(*arguments, **options))
        elif not self.severed:
            super().send_response(*arguments, **options)


class _Session(Session):
    iserver: "PlcHost"

    async def write(self, params: ua.WriteParameters) -> list[ua.StatusCode]:
        return [status_of(self._write, request) for request in params.NodesToWrite]

    def _write(self, request: ua.WriteValue) -> None:
        host, data = self.iserver, request.Value
        if request.NodeId not in host.writable or request.AttributeId != ua.AttributeIds.Value:
            raise ua.UaStatusCodeError(_Codes.BadNotWritable)
        stamped = data.SourceTimestamp or data.ServerTimestamp
        flagged = data.StatusCode and not data.StatusCode.is_good()
        if (stamped and "no_timestamp_writes" in host.behaviours) or (
            flagged and "no_status_writes" in host.behaviours
        ):
            raise ua.UaStatusCodeError(_Codes.BadWriteNotSupported)
        variable = host.space.variables[request.NodeId]
        if data.Value is None or data.Value.VariantType != variable.kind:
            raise ua.UaStatusCodeError(_Codes.BadTypeMismatch)
        variable.set(data.Value.Value, GOOD, ticks_now())


class PlcHost(Host):
    def __init__(self, settings: ServerSettings, pki: Pki, behaviours: set[str]) -> None:
        super().__init__(settings, pki, "Facecast soft PLC")
        self.behaviours = behaviours
        self.writable: set[ua.NodeId] = set()
        self.sessions_made = 0
        self.thawed = asyncio.Event()
        self.held_back: list[Callable[[], None]] = []
        self.freeze("frozen" in behaviours)

    def freeze(self, on: bool) -> None:
        if on:
            self.thawed.clear()
            return
        self.thawed.set()
        while self.held_back:
            self.held_back.pop(0)()

    def sever(self) -> None:
        for connection in self.connections:
            if isinstance(connection.processor, _Processor):
                connection.processor.severed = True

    def make_processor(self, transport: asyncio.Transport) -> Processor:
        return _Processor(self, transport)

    def create_session(self, name: str, *_: Any, **__: Any) -> Session:
        session = _Session(self, name)
        self.sessions_made += 1
        if "revised_sampling" in self.behaviours:
            session.subscriptions.fastest_ms, session.subscriptions.longest_queue = 250.0, 1
        return session

    async def make_room(self) -> None:
        if "few_sessions" in self.behaviours and self.sessions:
            raise ua.UaStatusCodeError(_Codes.BadTooManySessions)
        await super().make_room()

    def _mangle_endpoint_url(self, ep_url: str, *arguments: Any, **options: Any) -> str:
        if "wrong_hostname" in self.behaviours:
            return "opc.tcp://plc.invalid:4840"
        return str(super()._mangle_endpoint_url(ep_url, *arguments, **options))
