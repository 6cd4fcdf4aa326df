"""One client's TCP connection, with limits on their number, idle time and chunk size."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

from asyncua.common.utils import Buffer
from asyncua.server.binary_server_asyncio import OPCUAProtocol

from facecast_opcua.stack.processor import Processor
from facecast_opcua.stack.session_manager import SessionManager

_SPARE_CONNECTIONS = 20
_IDLE_S = 30.0
"""How long a connection may stay without a session."""


class Connection(OPCUAProtocol):
    processor: Processor | None

    def __init__(
        self,
        server: SessionManager,
        connections: dict["Connection", None],
        make_processor: Callable[[asyncio.Transport], Processor],
    ) -> None:
        super().__init__(server, server.policies, [], [], server.limits)
        self.server, self._connections, self._make_processor = server, connections, make_processor

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        if not self._admit():
            self.transport.abort()
            return
        self.processor = self._make_processor(self.transport)
        self._task = asyncio.create_task(self._process_received_message_loop())
        self._idle = asyncio.get_running_loop().call_later(_IDLE_S, self._drop_if_idle)

    def _admit(self) -> bool:
        """At the limit, drop the oldest connection without a session, so none locks others out."""
        if len(self._connections) >= self.server.settings.max_sessions + _SPARE_CONNECTIONS:
            if (idle := next((c for c in self._connections if not c.in_use), None)) is None:
                return False
            idle.drop()
        self._connections[self] = None
        return True

    @property
    def in_use(self) -> bool:
        sessions = self.server.sessions.values()
        return any(s.processor is self.processor and s.is_activated() for s in sessions)

    def drop(self) -> None:
        self._connections.pop(self, None)
        if self.transport:
            self.transport.abort()

    def _drop_if_idle(self) -> None:
        if self.in_use:
            self._idle = asyncio.get_running_loop().call_later(_IDLE_S, self._drop_if_idle)
        else:
            self.drop()

    def connection_lost(self, ex: BaseException | None) -> None:
        self._connections.pop(self, None)
        if self.processor and self._task:
            self.processor.release()
            self._task.cancel()
            self._idle.cancel()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # asyncua checks a chunk's size only when all of it has come, which may be 4 GiB.
        if int.from_bytes(self._buffer[4:8], "little") > self.limits.max_recv_buffer:
            self.drop()

    async def _process_one_msg(self, header: Any, buf: Buffer) -> bool:
        if not self.messages.empty():
            # A client that sends without pause must not hold up the agent's steps.
            await asyncio.sleep(0)
        return bool(await super()._process_one_msg(header, buf))
