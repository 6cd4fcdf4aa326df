"""The HTTP server of the page, /metrics and /healthz. It only reads, and in threads of its own."""

import contextlib
import ipaddress
import logging
import socket
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import urlsplit

from edge_agent.core.errors import Refusal
from edge_agent.web.page_state import PageState
from edge_agent.web.settings import PageSettings

MOST_CONNECTIONS = 32
_STATIC = Path(__file__).parent / "static"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


class _Handler(BaseHTTPRequestHandler):
    server: "PageServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 10

    def do_GET(self) -> None:
        status, kind, body = self._answer(urlsplit(self.path).path)
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def _answer(self, path: str) -> tuple[HTTPStatus, str, bytes]:
        page_state = self.server.page_state
        # Another site's page could otherwise read this one, by pointing its own name at loopback.
        host = urlsplit("//" + self.headers.get("Host", "localhost")).hostname
        if self.server.loopback and not _is_loopback(host):
            return HTTPStatus.FORBIDDEN, "text/plain", b"use 127.0.0.1 or localhost\n"
        if path == "/state.json":
            return HTTPStatus.OK, "application/json", page_state.state()
        if path == "/metrics":
            from edge_agent.web.metrics import metrics

            return HTTPStatus.OK, "text/plain; version=0.0.4", metrics(page_state)
        if path == "/healthz":
            trouble = page_state.trouble()
            status = HTTPStatus.SERVICE_UNAVAILABLE if trouble else HTTPStatus.OK
            return status, "text/plain", f"{trouble or 'ok'}\n".encode()
        if file := self.server.files.get("/index.html" if path == "/" else path):
            return HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes()
        return HTTPStatus.NOT_FOUND, "text/plain", b"not found\n"

    def version_string(self) -> str:
        return "Facecast"

    def log_message(self, format: str, *args: Any) -> None:
        """A panel asks twice a second, which is no news."""


class PageServer(ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True

    def __init__(self, settings: PageSettings, page_state: PageState) -> None:
        self.page_state, self.loopback = page_state, _is_loopback(settings.host)
        self.files = {f"/{file.name}": file for file in _STATIC.iterdir() if file.suffix in _TYPES}
        self.address_family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        self._open: set[Any] = set()
        try:
            super().__init__((settings.host, settings.port), _Handler)
        except OSError as error:
            raise Refusal(
                f"cannot serve the page on {settings.host} port {settings.port}: {error.strerror}; "
                "change page.host or page.port"
            ) from None
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        self.url = f"http://{host}:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(None,), name="page", daemon=True).start()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        self._open.add(request)
        return len(self._open) <= MOST_CONNECTIONS

    def shutdown_request(self, request: Any) -> None:
        self._open.discard(request)
        super().shutdown_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # A browser may hang up at any time.
            logging.getLogger(__name__).exception("the page failed")

    def close(self) -> None:
        """End open connections too, or a browser would go on reading the last state."""
        for connection in (self.socket, *tuple(self._open)):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.shutdown()
        self.server_close()
