"""A client's session. It can read and subscribe; a subclass may allow more."""

import secrets
from typing import TYPE_CHECKING

from asyncua import ua
from asyncua.server.internal_session import InternalSession

from facecast_opcua.stack.subscriptions import Subscriptions

if TYPE_CHECKING:
    from facecast_opcua.stack.connection import Processor
    from facecast_opcua.stack.host import Host


class Session(InternalSession):
    def __init__(self, host: "Host", name: str) -> None:
        super().__init__(host, host.aspace, host.subscription_service, name)
        # asyncua counts its tokens up from 1000, so anyone could name another's session.
        self.auth_token = ua.ByteStringNodeId(secrets.token_bytes(32))
        self.external = True
        host.register_external_session(self)
        self.subscriptions = Subscriptions(host.space, host.settings)
        self.processor: Processor | None = None
        """The connection that carries it now. A session outlives a broken one."""
        self.certificate: bytes | None = None

    async def create_session(
        self, params: ua.CreateSessionParameters, sockname: tuple[str, int] | None = None
    ) -> ua.CreateSessionResult:
        result = await super().create_session(params, sockname)
        self.subscriptions.quiet_s = result.RevisedSessionTimeout / 2e3
        self._start_timeout_watchdog()
        return result

    async def close_session(self, delete_subs: bool = True) -> None:
        for number in list(self.subscriptions.all):
            self.subscriptions.drop(number)
        self.attach(None)
        await super().close_session(False)

    def attach(self, processor: "Processor | None") -> None:
        if self.processor is not processor:
            if self.processor and self.processor.session is self:
                self.processor.session = None
            self.subscriptions.replies.clear()
            self.processor = processor

    async def write(self, params: ua.WriteParameters) -> list[ua.StatusCode]:
        return [ua.StatusCode(ua.StatusCodes.BadNotWritable) for _ in params.NodesToWrite]

    async def call(self, params: list[ua.CallMethodRequest]) -> list[ua.CallMethodResult]:
        return [ua.CallMethodResult(ua.StatusCode(ua.StatusCodes.BadMethodInvalid)) for _ in params]

    async def history_read(self, params: ua.HistoryReadParameters) -> list[ua.HistoryReadResult]:
        raise ua.UaStatusCodeError(ua.StatusCodes.BadServiceUnsupported)
