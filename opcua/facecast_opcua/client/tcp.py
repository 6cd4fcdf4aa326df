"""Opens the TCP connection to the PLC, without ever holding up the agent's exit."""

import asyncio
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future

from facecast_opcua.address import host_and_port

_CONNECT_S = 1.5
"""Short, since the kernel's retries grow further and further apart."""


async def connect_tcp(endpoint: str, protocol: Callable[[], asyncio.Protocol]) -> None:
    host, port = host_and_port(endpoint)
    failure = OSError()
    for address in await _look_up(host):
        try:
            async with asyncio.timeout(_CONNECT_S):
                await asyncio.get_running_loop().create_connection(protocol, address, port)
            return
        except OSError as error:
            failure = error
    raise failure


async def _look_up(host: str) -> list[str]:
    """In a daemon thread: the exit would wait for asyncio's own while a dead DNS times out."""
    answer: Future[list[str]] = Future()
    answer.set_running_or_notify_cancel()

    def ask() -> None:
        try:
            found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
            answer.set_result([str(address[0]) for *_, address in found])
        except (OSError, UnicodeError) as error:
            answer.set_exception(OSError(error))

    threading.Thread(target=ask, name="look-up", daemon=True).start()
    return await asyncio.wrap_future(answer)
