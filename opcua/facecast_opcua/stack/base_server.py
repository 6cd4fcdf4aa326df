"""An OPC UA server's endpoint and Server object. Subclasses add their own nodes."""

import asyncio
import dataclasses
import os
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib import metadata
from typing import Any

from asyncua import Server, ua

from facecast_opcua.address import host_and_port
from facecast_opcua.certificate import Identity
from facecast_opcua.errors import OpcUaError
from facecast_opcua.pki import Pki
from facecast_opcua.settings import ServerSettings
from facecast_opcua.stack import server_object
from facecast_opcua.stack.connection import Connection
from facecast_opcua.stack.processor import Processor
from facecast_opcua.stack.session_manager import SessionManager

_Ids = ua.ObjectIds
_POLICIES = {
    "none": [ua.SecurityPolicyType.NoSecurity],
    "encrypt": [
        ua.SecurityPolicyType.Aes256Sha256RsaPss_SignAndEncrypt,
        ua.SecurityPolicyType.Aes128Sha256RsaOaep_SignAndEncrypt,
        ua.SecurityPolicyType.Basic256Sha256_SignAndEncrypt,
    ],
}


class BaseServer(SessionManager):
    def __init__(self, settings: ServerSettings, pki: Pki, name: str) -> None:
        super().__init__(settings, pki)
        self.name = name
        self.connections: dict[Connection, None] = {}
        """Oldest first."""
        self.identity: Identity | None = None
        self._listener: asyncio.Server | None = None

    async def prepare(self, namespaces: Sequence[str]) -> None:
        """Set up security and the Server object. The `namespaces` take the indexes from 2."""
        settings = self.settings
        self.passwords = {user.name: user.password().encode() for user in settings.users}
        uri = self.pki.application_uri
        if settings.security == "encrypt":
            host, _ = host_and_port(settings.endpoint)
            self.identity = await asyncio.to_thread(self.pki.identity, [host])
            self.certificate, self.private_key = self.identity.certificate.parsed, self.identity.key
            uri = self.identity.certificate.uri
        facade = Server(self)
        facade.name, facade.product_uri, facade._application_uri = self.name, "urn:facecast", uri
        facade.application_type = ua.ApplicationType.Server
        facade.set_endpoint(settings.endpoint)
        facade.set_security_policy(_POLICIES[settings.security])
        # Processor and Session decide what a client may do, so asyncua's roles are not used.
        facade._permission_ruleset = None
        tokens = {ua.AnonymousIdentityToken: settings.anonymous}
        tokens[ua.UserNameIdentityToken] = bool(settings.users)
        facade.set_identity_tokens([token for token, offered in tokens.items() if offered])
        await facade._setup_server_nodes()
        self.policies = facade._policies
        server_object.describe(self.address_space, settings, [uri, *namespaces])
        version = metadata.version("facecast")
        await facade.set_build_info(
            "urn:facecast", "Facecast", self.name, version, version, datetime.now(UTC)
        )

    async def get_endpoints(
        self, params: ua.GetEndpointsParameters | None = None, sockname: Any = None
    ) -> list[ua.EndpointDescription]:
        offers = await super().get_endpoints(params, sockname)
        wanted = params.ProfileUris if params else None
        return [offer for offer in offers if not wanted or offer.TransportProfileUri in wanted]

    async def listen(self) -> None:
        self.disabled_clock = True
        await self.start()
        status = await self.server_status_node.read_value()
        self.address_space.set_read_callback(
            ua.NodeId(_Ids.Server_ServerStatus),
            lambda *_: _stamped_now(dataclasses.replace(status, CurrentTime=datetime.now(UTC))),
        )
        self.address_space.set_read_callback(
            ua.NodeId(_Ids.Server_ServerStatus_CurrentTime),
            lambda *_: _stamped_now(datetime.now(UTC)),
        )
        self.address_space.nodes.building = False
        try:
            self._listener = await asyncio.get_running_loop().create_server(
                lambda: Connection(self, self.connections, self.make_processor),
                *host_and_port(self.settings.endpoint),
            )
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise OpcUaError(
                f"cannot serve on {self.settings.endpoint}: {cause}; "
                "stop the program that uses the port, or give --config a file with another endpoint"
            ) from None

    async def stop(self) -> None:
        if self._listener:
            self._listener.close()
        for connection in list(self.connections):
            connection.drop()
        for session in list(self.sessions.values()):
            await session.close_session()
        await asyncio.sleep(0)

    def make_processor(self, transport: asyncio.Transport) -> Processor:
        return Processor(self, transport)


def _stamped_now(value: object) -> ua.DataValue:
    return ua.DataValue(ua.Variant(value), SourceTimestamp=datetime.now(UTC))
