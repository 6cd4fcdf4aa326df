"""A listening OPC UA server with safe defaults, as yet without nodes of its own."""

import asyncio
import dataclasses
import hmac
import logging
import os
import socket
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from importlib import metadata
from typing import Any, cast

from asyncua import Server, ua
from asyncua.common.connection import TransportLimits
from asyncua.crypto.permission_rules import User, UserRole
from asyncua.server.internal_server import InternalServer

from facecast_opcua.address import host_and_port
from facecast_opcua.errors import OpcUaError
from facecast_opcua.pki import Identity, Pki
from facecast_opcua.settings import ServerSettings
from facecast_opcua.stack.connection import Connection, Processor
from facecast_opcua.stack.items import Item
from facecast_opcua.stack.session import MOST_NODES, Session
from facecast_opcua.stack.space import Space

log = logging.getLogger(__name__)
_Ids = ua.ObjectIds
_CHUNK = 65_535
_SPARE_CONNECTIONS = 20
_MOST_ABANDONED = 3
_POLICIES = {
    "none": [ua.SecurityPolicyType.NoSecurity],
    "encrypt": [
        ua.SecurityPolicyType.Aes256Sha256RsaPss_SignAndEncrypt,
        ua.SecurityPolicyType.Aes128Sha256RsaOaep_SignAndEncrypt,
        ua.SecurityPolicyType.Basic256Sha256_SignAndEncrypt,
    ],
}


class Host(InternalServer):
    def __init__(self, settings: ServerSettings, pki: Pki, name: str) -> None:
        super().__init__()
        self.settings, self.pki, self.name = settings, pki, name
        self.space = Space(self)
        self.sessions = cast(dict[ua.NodeId, Session], self._external_sessions)
        self.connections: dict[Connection, None] = {}
        self.identity: Identity | None = None
        self.policies: list[Any] = []
        size = settings.max_message_kib * 1024
        self.limits = TransportLimits(_CHUNK, _CHUNK, size // 8_192 + 1, size)
        self.max_pending_messages_per_connection = 200
        self.user_manager = self
        self._passwords: dict[str, bytes] = {}
        self._listener: asyncio.Server | None = None

    async def prepare(self, namespaces: Sequence[str]) -> None:
        """Set up security and the Server object. The `namespaces` take the indexes from 2."""
        settings = self.settings
        self._passwords = {user.name: user.password().encode() for user in settings.users}
        uri = f"urn:{socket.gethostname()}:facecast"
        if settings.security == "encrypt":
            host, _ = host_and_port(settings.endpoint)
            self.identity = await asyncio.to_thread(self.pki.identity, [host])
            self.certificate, self.private_key = self.identity.certificate.parsed, self.identity.key
            uri = self.identity.certificate.uri
        front = Server(self)
        front.name, front.product_uri, front._application_uri = self.name, "urn:facecast", uri
        front.application_type = ua.ApplicationType.Server
        front.set_endpoint(settings.endpoint)
        front.set_security_policy(_POLICIES[settings.security])
        front._permission_ruleset = None
        tokens = {ua.AnonymousIdentityToken: settings.anonymous}
        tokens[ua.UserNameIdentityToken] = bool(settings.users)
        front.set_identity_tokens([token for token, offered in tokens.items() if offered])
        await front._setup_server_nodes()
        self.policies = front._policies
        await self.setup_nodes()
        self._describe(uri, namespaces)
        version = metadata.version("facecast")
        await front.set_build_info(
            "urn:facecast", "Facecast", self.name, version, version, datetime.now(UTC)
        )

    def _describe(self, uri: str, namespaces: Sequence[str]) -> None:
        fix, count = self.space.fix, ua.VariantType.UInt32
        fix(_Ids.Server_NamespaceArray, ["http://opcfoundation.org/UA/", uri, *namespaces])
        fix(_Ids.Server_ServerArray, [uri])
        fix(_Ids.Server_ServiceLevel, 255, ua.VariantType.Byte)
        fix(_Ids.Server_Auditing, False)
        fix(_Ids.Server_ServerCapabilities_MinSupportedSampleRate, 0.0)
        fix(_Ids.Server_ServerCapabilities_MaxSessions, self.settings.max_sessions, count)
        for service in ("Read", "Browse", "TranslateBrowsePathsToNodeIds"):
            name = f"Server_ServerCapabilities_OperationLimits_MaxNodesPer{service}"
            fix(getattr(_Ids, name), MOST_NODES, count)

    async def listen(self) -> None:
        self.disabled_clock = True
        await self.start()
        status = await self.server_status_node.read_value()
        self.space.serve(
            ua.NodeId(_Ids.Server_ServerStatus),
            lambda *_: _fresh(dataclasses.replace(status, CurrentTime=datetime.now(UTC))),
        )
        self.space.serve(
            ua.NodeId(_Ids.Server_ServerStatus_CurrentTime), lambda *_: _fresh(datetime.now(UTC))
        )
        self.space.nodes.building = False
        try:
            self._listener = await asyncio.get_running_loop().create_server(
                self.make_connection, *host_and_port(self.settings.endpoint)
            )
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise OpcUaError(
                f"cannot serve on {self.settings.endpoint}: {cause}; "
                "stop the program that uses the port, or set another endpoint"
            ) from None

    def watched_items(self) -> Iterator[Item]:
        """The monitored items of every client that is connected."""
        for session in self.sessions.values():
            if session.processor:
                for subscription in session.subscriptions.all.values():
                    yield from subscription.items.values()

    async def drain(self, patience_s: float) -> None:
        """Wait until the clients have been sent all that is queued for them, but no longer."""
        for subscriptions in (session.subscriptions for session in self.sessions.values()):
            for subscription in subscriptions.all.values():
                subscription.hurry()
        for _ in range(round(patience_s / 0.005)):
            if not any(item.queue for item in self.watched_items()):
                return
            await asyncio.sleep(0.005)

    async def stop(self) -> None:
        if self._listener:
            self._listener.close()
        for connection in list(self.connections):
            connection.drop()
        for session in list(self.sessions.values()):
            await session.close_session()
        await asyncio.sleep(0)

    def make_connection(self) -> Connection:
        return Connection(self)

    def make_processor(self, transport: asyncio.Transport) -> Processor:
        return Processor(self, transport)

    def create_session(self, name: str, *_: Any, **__: Any) -> Session:
        return Session(self, name)

    def admit(self, connection: Connection) -> bool:
        """Connections without a session give way, so that they cannot lock a real client out."""
        if len(self.connections) >= self.settings.max_sessions + _SPARE_CONNECTIONS:
            if (idle := next((c for c in self.connections if not c.in_use), None)) is None:
                return False
            idle.drop()
        self.connections[connection] = None
        return True

    async def make_room(self) -> None:
        """Make room for a session, at the cost of one that is abandoned, or refuse it."""
        # Their queues stay full, and a client that keeps dying would leave one behind each time.
        abandoned = [session for session in self.sessions.values() if session.processor is None]
        for session in abandoned[:-_MOST_ABANDONED]:
            await session.close_session()
        if len(self.sessions) < self.settings.max_sessions:
            return
        for session in self.sessions.values():
            if session.processor is None or not session.is_activated():
                await session.close_session()
                return
        log.warning("Refused a client: all %d sessions are in use", len(self.sessions))
        raise ua.UaStatusCodeError(ua.StatusCodes.BadTooManySessions)

    def get_user(
        self, _: object, username: str | None, password: str | None, certificate: object
    ) -> User | None:
        """asyncua's user manager. Nobody is ever an administrator."""
        if username is None:
            return User(UserRole.Anonymous) if self.settings.anonymous else None
        known = self._passwords.get(username)
        if known and hmac.compare_digest(known, (password or "").encode()):
            return User(UserRole.User, username)
        # An unknown name is not logged: it may be a password typed into the wrong box.
        log.warning("Refused the login of %s", username if known else "an unknown user")
        return None


def _fresh(value: object) -> ua.DataValue:
    return ua.DataValue(ua.Variant(value), SourceTimestamp=datetime.now(UTC))
