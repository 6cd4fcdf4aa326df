"""The HTTP server of the page, /metrics and /healthz.

It has a thread and an event loop of its own, so it answers when the step loop hangs, and the step
loop never waits for a reader.
"""

import asyncio
import logging
import socket
import threading
from concurrent.futures import Future
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPConnection, HTTPMessageDelegate
from tornado.netutil import bind_sockets

from edge_agent.core.errors import Refusal
from edge_agent.web.page_state import PageState
from edge_agent.web.routes import Routes
from edge_agent.web.settings import PageSettings

MOST_CONNECTIONS = 64
IDLE_S = 10
LARGEST_REQUEST_BYTES = 32 * 1024

# A browser that hangs up, or a scanner that speaks no HTTP, is no news for the journal.
logging.getLogger("tornado.general").setLevel(logging.ERROR)


class _BoundedServer(HTTPServer):
    """When it is full, the connection that has waited longest makes way for a new one."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **options)
        self._oldest_first: list[Any] = []

    def start_request(
        self, server_conn: object, request_conn: HTTPConnection
    ) -> HTTPMessageDelegate:
        """Tornado calls this when a connection opens, and again after each answer on it."""
        self._forget(server_conn)
        self._oldest_first.append(server_conn)
        if len(self._oldest_first) > MOST_CONNECTIONS:
            self._oldest_first.pop(0).stream.close()
        return super().start_request(server_conn, request_conn)

    def on_close(self, server_conn: object) -> None:
        self._forget(server_conn)
        super().on_close(server_conn)

    def _forget(self, connection: object) -> None:
        if connection in self._oldest_first:
            self._oldest_first.remove(connection)


class PageServer:
    def __init__(self, settings: PageSettings, page_state: PageState) -> None:
        self.page_state = page_state
        """Replace it to serve another agent."""
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        try:
            sockets = bind_sockets(settings.port, settings.host, family)
        except OSError as error:
            raise Refusal(
                f"cannot serve the page on {settings.host} port {settings.port}: {error.strerror}; "
                "change page.host or page.port"
            ) from None
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        self.url = f"http://{host}:{sockets[0].getsockname()[1]}"
        self._closing = Future[None]()
        serving = self._serve(Routes(settings.host, lambda: self.page_state), sockets)
        self._thread = threading.Thread(
            target=asyncio.run, args=(serving,), name="page", daemon=True
        )
        self._thread.start()

    async def _serve(self, routes: Routes, sockets: list[socket.socket]) -> None:
        server = _BoundedServer(
            routes,
            idle_connection_timeout=IDLE_S,
            body_timeout=IDLE_S,
            max_header_size=LARGEST_REQUEST_BYTES,
            max_body_size=LARGEST_REQUEST_BYTES,
        )
        server.add_sockets(sockets)
        await asyncio.wrap_future(self._closing)
        server.stop()
        await server.close_all_connections()
        routes.logbook_thread.shutdown(wait=False, cancel_futures=True)

    def close(self) -> None:
        """End open connections too, or a browser would go on reading the last state."""
        self._closing.set_result(None)
        self._thread.join()
