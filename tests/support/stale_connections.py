"""A relay to moto that drops connections, as the network does while a Lambda sleeps."""

from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import cycle
from threading import Thread
from urllib.parse import urlsplit


@contextmanager
def stale_every_other_time(endpoint, is_delivered):
    """Every other request gets no answer, and with `is_delivered` is carried out all the same."""
    are_stale = cycle([True, False])

    class Relay(BaseHTTPRequestHandler):
        def do_POST(self):
            body, is_stale = self.rfile.read(int(self.headers["Content-Length"])), next(are_stale)
            if is_stale and not is_delivered:
                return
            with closing(HTTPConnection(urlsplit(endpoint).netloc)) as moto:
                moto.request("POST", self.path, body, dict(self.headers))
                response = moto.getresponse()
                content = response.read()
            if not is_stale:
                self.send_response_only(response.status)
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

    with HTTPServer(("127.0.0.1", 0), Relay) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
