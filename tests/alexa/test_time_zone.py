"""The day turns at the Echo's midnight. A loopback server stands in for Amazon's settings API."""

import json
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from sim.alexa_requests import envelope, intent
from skill.alexa.endpoint import answer
from skill.alexa.time_zone import utc_offset

WINTER, SUMMER = (datetime(2026, month, 15, tzinfo=UTC).timestamp() for month in (1, 7))


class Settings(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(self.server.zone).encode())


@pytest.fixture
def amazon():
    with HTTPServer(("127.0.0.1", 0), Settings) as server:
        server.asked, server.zone = [], "America/Los_Angeles"
        server.address = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_the_offset_follows_summer_time(amazon):
    offsets = [utc_offset(amazon.address, "echo", "token", now) for now in (WINTER, SUMMER)]
    assert offsets == [-8 * 3600, -7 * 3600]


@pytest.mark.parametrize("zone", ["Mars/Olympus", {"code": "FORBIDDEN"}, None, "x" * 999])
def test_without_a_zone_the_day_turns_as_in_utc(amazon, zone):
    amazon.zone = zone
    assert (utc_offset(amazon.address, "echo", "token", WINTER), len(amazon.asked)) == (0, 1)


def test_the_echo_is_asked_once_in_a_conversation(amazon):
    attributes = None
    for _ in range(2):
        event = envelope(intent("DailyIntent"), attributes)
        event["context"]["System"] |= {
            "apiEndpoint": amazon.address,
            "apiAccessToken": "token",
            "device": {"deviceId": "echo"},
        }
        attributes = answer(event)["sessionAttributes"]
    assert amazon.asked == [("/v2/devices/echo/settings/System.timeZone", "Bearer token")]
