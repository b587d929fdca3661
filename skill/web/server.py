"""The web server, Cheroot, for HTTP and HTTPS alike."""

import logging
import selectors
import socket
import ssl
from concurrent.futures import Future
from io import BytesIO
from pathlib import Path
from threading import Thread
from typing import Any

from cheroot import wsgi
from cheroot.errors import MaxSizeExceeded
from cheroot.server import HTTPConnection
from cheroot.ssl.builtin import BuiltinSSLAdapter
from flask import Flask
from werkzeug.exceptions import ClientDisconnected
from werkzeug.wsgi import get_input_stream

from skill.web.app import LARGEST_BODY

_SECONDS_IDLE, _MOST_IDLE, _LARGEST_HEADERS = 20, 1000, 32 * 1024
_log = logging.getLogger(__name__)


class UnusableCertificateError(Exception):
    """The message names the cause."""


class _Adapter(BuiltinSSLAdapter):
    """Cheroot shakes hands in its one accepting thread, where a sleepy phone would stop all."""

    def wrap(self, sock: socket.socket) -> tuple[ssl.SSLSocket, dict[str, str]]:
        wrapped = self.context.wrap_socket(sock, server_side=True, do_handshake_on_connect=False)
        return wrapped, {"wsgi.url_scheme": "https"}


class _Connection(HTTPConnection):
    def communicate(self) -> bool:
        try:
            if isinstance(self.socket, ssl.SSLSocket):
                self.socket.do_handshake()
        except OSError:  # as each browser does before it shows its warning
            return False
        return bool(super().communicate())  # type: ignore[no-untyped-call]


class _Gateway(wsgi.Gateway_10):
    def get_environ(self) -> Any:
        """The body is read first: a caller who is still sending would never see a refusal."""
        environ = super().get_environ()  # type: ignore[no-untyped-call]
        if not self.req.chunked_read:  # or Werkzeug would trust Cheroot with a negative length
            del environ["wsgi.input_terminated"]
        try:
            body = get_input_stream(environ).read()
            size = len(body)
        except (MaxSizeExceeded, OSError):  # too many chunks, or too large a one
            body, size, self.req.close_connection = b"", LARGEST_BODY + 1, True
        except (ClientDisconnected, ValueError):
            body, size, self.req.close_connection = b"", 0, True
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        whole = {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(size)}
        return {**environ, **whole, "geistesblitz.has_hung_up": self._has_hung_up}

    def _has_hung_up(self) -> bool:
        """A browser sends nothing else while it waits for an answer."""
        with selectors.DefaultSelector() as selector:
            selector.register(self.req.conn.socket, selectors.EVENT_READ)
            return bool(selector.select(0))


class _Server(wsgi.Server):
    ConnectionClass = _Connection
    keep_alive_conn_limit = _MOST_IDLE
    max_request_header_size = _LARGEST_HEADERS
    max_request_body_size = 8 * LARGEST_BODY

    def error_log(self, msg: str = "", level: int = logging.INFO, traceback: bool = False) -> None:
        """Phones drop connections all the time. The app logs its own errors."""
        _log.debug("%s", msg, exc_info=traceback)


def listen(
    app: Flask, host: str, port: int, threads: int, files: tuple[Path, Path] | None = None
) -> int:
    """Serves in the background, and returns the port. `files` are a certificate and its key."""
    server = _Server((host, port), app, threads, request_queue_size=128, timeout=_SECONDS_IDLE)
    server.gateway = _Gateway
    try:
        if files:
            server.ssl_adapter = _Adapter(*map(str, files), private_key_password=b"")  # type: ignore[call-arg,unused-ignore]
    except (OSError, ValueError):
        raise UnusableCertificateError(
            "They must be PEM files that belong together, and the key must have no password."
        ) from None
    bound = Future[int]()

    def run() -> None:  # its workers are daemons only if a daemon starts them
        try:
            server.prepare()
        except OSError as error:
            bound.set_exception(error)
        else:
            bound.set_result(int(server.bind_addr[1]))
            server.serve()

    Thread(target=run, daemon=True).start()
    return bound.result()
