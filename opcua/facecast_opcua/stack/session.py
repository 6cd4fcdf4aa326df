"""A client's session. It can read and subscribe; a subclass may allow more."""

import secrets
from collections.abc import Sized
from typing import Any

from asyncua import ua
from asyncua.server.internal_server import InternalServer
from asyncua.server.internal_session import InternalSession
from asyncua.server.uaprocessor import UaProcessor

from facecast_opcua.stack.subscription_service import SubscriptionService

MAX_NODES = 1_000
"""In one request. Requests share the agent's event loop, so a long one would delay a step."""

_MAX_REFERENCES = 50_000
_MAX_BLOB_BYTES = 1 << 20


def _limit(nodes: Sized) -> None:
    if len(nodes) > MAX_NODES:
        raise ua.UaStatusCodeError(ua.StatusCodes.BadTooManyOperations)


class Session(InternalSession):
    def __init__(
        self, server: InternalServer, name: str, subscriptions: SubscriptionService
    ) -> None:
        super().__init__(server, server.aspace, server.subscription_service, name)
        # asyncua counts its tokens up from 1000, so anyone could name another's session.
        self.auth_token = ua.ByteStringNodeId(secrets.token_bytes(32))
        self.external = True
        server.register_external_session(self)
        self.subscriptions = subscriptions
        self.processor: UaProcessor | None = None
        """That of the connection it is on. None after a break, until the client reactivates it."""
        self.certificate: bytes | None = None

    async def create_session(
        self, params: ua.CreateSessionParameters, sockname: tuple[str, int] | None = None
    ) -> ua.CreateSessionResult:
        result = await super().create_session(params, sockname)
        self.subscriptions.max_keep_alive_s = result.RevisedSessionTimeout / 2e3
        self._start_timeout_watchdog()
        return result

    async def close_session(self, delete_subs: bool = True) -> None:
        self.attach(None)
        self.subscriptions.drop_all()
        await super().close_session(False)

    def attach(self, processor: UaProcessor | None) -> None:
        if self.processor is not processor:
            if self.processor and self.processor.session is self:
                self.processor.session = None
            self.subscriptions.publish_requests.clear()
            self.processor = processor

    async def read(self, params: ua.ReadParameters) -> Any:
        _limit(params.NodesToRead)
        # A few standard nodes hold schemas of 300 KiB, which one request could ask for many times.
        results, room = await super().read(params), _MAX_BLOB_BYTES
        for result in results:
            if isinstance(blob := result.to_python(), bytes) and (room := room - len(blob)) < 0:
                raise ua.UaStatusCodeError(ua.StatusCodes.BadResponseTooLarge)
        return results

    async def browse(self, params: ua.BrowseParameters) -> Any:
        _limit(params.NodesToBrowse)
        share = _MAX_REFERENCES // max(len(params.NodesToBrowse), 1)
        params.RequestedMaxReferencesPerNode = min(
            params.RequestedMaxReferencesPerNode or share, share
        )
        return await super().browse(params)

    async def translate_browsepaths_to_nodeids(self, params: list[ua.BrowsePath]) -> Any:
        _limit(params)
        return await super().translate_browsepaths_to_nodeids(params)

    async def write(self, params: ua.WriteParameters) -> list[ua.StatusCode]:
        return [ua.StatusCode(ua.StatusCodes.BadNotWritable) for _ in params.NodesToWrite]

    async def call(self, params: list[ua.CallMethodRequest]) -> list[ua.CallMethodResult]:
        return [ua.CallMethodResult(ua.StatusCode(ua.StatusCodes.BadMethodInvalid)) for _ in params]

    async def history_read(self, params: ua.HistoryReadParameters) -> list[ua.HistoryReadResult]:
        raise ua.UaStatusCodeError(ua.StatusCodes.BadServiceUnsupported)
