import json
import signal
import socket
from contextlib import ExitStack
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from sim.alexa_requests import SKILL_ID, envelope, intent
from sim.command import run, serving, started
from sim.household_echo import HouseholdEcho

LAUNCH = json.dumps(envelope({"type": "LaunchRequest"})).encode()


def fetch(url, body=None, headers=None):
    try:
        with build_opener(ProxyHandler({})).open(
            Request(url, body, headers or {}), timeout=20
        ) as ok:
            return ok.status, ok.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def connection(address):
    return socket.create_connection(("127.0.0.1", int(address.rsplit(":", 1)[1])), timeout=60)


@pytest.fixture(scope="module")
def address():
    with serving("--no-verify", "--skill-id", SKILL_ID) as address:
        yield address


def test_the_skill_answers(address):
    status, body = fetch(f"{address}/alexa", LAUNCH)
    assert (status, "Welcome" in body) == (200, True)


def test_requests_are_verified_by_default():
    with serving() as address:
        assert fetch(f"{address}/healthz")[0] == 200
        status, body = fetch(f"{address}/alexa", LAUNCH)
        assert (status, "--skill-id" in body) == (400, True)
    with serving("--skill-id", SKILL_ID) as address:
        assert fetch(f"{address}/alexa", LAUNCH) == (
            400,
            "The request lacks SignatureCertChainUrl or Signature-256.\n",
        )


@pytest.mark.parametrize(
    "header", ["X-Forwarded-For", "X-Forwarded-Proto", "Forwarded", "Via", "X-Real-IP", "Host"]
)
def test_a_request_through_a_proxy_is_refused(address, header):
    assert fetch(f"{address}/alexa", LAUNCH, {header: "tunnel.example"})[0] == 400


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "JSON"),
        (b"\xff\xfe\xfd", 400, "JSON"),
        (b"[" * 50_000, 400, "nested"),
        (b"[]", 400, "no Alexa request"),
        (LAUNCH.replace(SKILL_ID.encode(), b"other"), 400, "another skill"),
        (b" " * 131_073, 413, "128 KB"),
        (b" " * 1_000_000, 413, "128 KB"),
        ([b" " * 1000] * 132, 413, "128 KB"),  # a list is sent in chunks, as by a tunnel
        ([LAUNCH[:50], LAUNCH[50:]], 200, "Welcome"),
    ],
    ids=range(9),
)
def test_a_bad_body_is_refused_with_its_cause(address, body, status, cause):
    found, text = fetch(f"{address}/alexa", body)
    assert (found, cause in text) == (status, True)


@pytest.mark.parametrize(
    ("rest", "status"),
    [
        (b"Transfer-Encoding: chunked\r\n\r\nno size\r\n", b"400"),
        (b"Transfer-Encoding: chunked\r\n\r\nffffff\r\n", b"413"),
        (b"Content-Length: 99999999\r\n\r\n", b"413"),
        (b"Content-Length: -1\r\n\r\n", b"400"),
    ],
)
def test_a_bad_length_is_refused_before_any_body_comes(address, rest, status):
    with connection(address) as line, line.makefile("rb") as answer:
        line.sendall(b"POST /alexa HTTP/1.1\r\nHost: 127.0.0.1\r\n" + rest)
        assert answer.readline().split()[1] == status


def test_silent_callers_hold_nobody_up_and_ctrl_c_ends_it_quietly():
    with started("serve", "--port", 0, "--only", "alexa") as server, ExitStack() as stack:
        address = server.stdout.readline().decode().split()[-1]
        silent = [stack.enter_context(connection(address)) for _ in range(50)]
        assert fetch(f"{address}/healthz")[0] == 200
        silent[0].setblocking(False)
        with pytest.raises(BlockingIOError):  # it has not been waited out
            silent[0].recv(1)
        server.send_signal(signal.SIGINT)
        assert (server.wait(60), server.stderr.read()) == (0, b"")


def test_a_host_that_is_no_address_is_bad_usage():
    done = run("serve", "--only", "alexa", "--host", "a..b")
    assert (done.returncode, b"no address of this machine" in done.stderr) == (2, True)


def test_no_verify_is_refused_off_loopback():
    done = run("serve", "--no-verify", "--host", "0.0.0.0")
    assert (done.returncode, b"loopback" in done.stderr) == (2, True)


def test_a_port_in_use_is_said_so(address):
    done = run("serve", "--port", address.rsplit(":", 1)[1])
    assert (done.returncode, done.stderr.endswith(b": Address already in use.\n")) == (1, True)


@pytest.mark.parametrize("depth", [1, 200, 900])
def test_foreign_attributes_get_a_spoken_fresh_start_however_deep(address, depth):
    body = json.dumps(envelope(intent("PlayIntent"), {"geistesblitz": "HERE"}))
    status, text = fetch(
        f"{address}/alexa", body.replace('"HERE"', "[" * depth + "]" * depth).encode()
    )
    assert (status, "start afresh" in text) == (200, True)


def test_a_game_outlives_the_server_and_no_log_or_file_holds_an_id(tmp_path):
    logs, cards = b"", []
    for request in (intent("PlayIntent"), {"type": "LaunchRequest"}):
        with started("serve", "--port", 0, "--no-verify", "--data-dir", tmp_path) as server:
            url = server.stdout.readline().decode().split()[-1] + "/alexa"
            echo = HouseholdEcho(
                lambda event, url=url: json.loads(fetch(url, json.dumps(event).encode())[1]),
                "SECRET",
            )
            echo.send(request)
            cards.append(echo.card)
            assert fetch(url, b'{"SECRET": ')[0] == 400
            server.kill()
            logs += server.stdout.read() + server.stderr.read()
    assert cards[0] and cards[0] == cards[1]
    assert b"SECRET" not in logs + b"".join(path.read_bytes() for path in tmp_path.iterdir())
