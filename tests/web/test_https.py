import socket
import ssl
import stat
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from http.client import HTTPConnection, HTTPSConnection
from threading import Event
from types import SimpleNamespace

import pytest
import requests
from cryptography import x509
from flask import Blueprint, request

from sim.command import run, started
from skill.web import own_certificate as making
from skill.web.addresses import Https, link_origin, scan_origin, secure_origin
from skill.web.app import create_app
from skill.web.own_certificate import fingerprint, own_certificate
from skill.web.server import listen


def get(url, trusted=None, method="GET", **options):
    with requests.Session() as http:
        http.trust_env = False
        return http.request(method, url, verify=trusted and str(trusted), timeout=60, **options)


@contextmanager
def serving_both(data_dir, *flags):
    with started("serve", "--port", 0, "--data-dir", data_dir, *flags) as server:
        yield server, *(server.stdout.readline().decode().split()[-1] for _ in range(2))


def test_the_certificate_is_private_no_authority_and_for_this_machine_only(tmp_path):
    path = own_certificate(tmp_path, ["192.168.1.20"])
    made = x509.load_pem_x509_certificate(path.read_bytes())
    names = made.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert {str(one.value) for one in names} == {"localhost", "127.0.0.1", "::1", "192.168.1.20"}
    assert not made.extensions.get_extension_for_class(x509.BasicConstraints).value.ca
    assert made.not_valid_after_utc - made.not_valid_before_utc < timedelta(days=825)
    assert [stat.S_IMODE(one.stat().st_mode) for one in (path, path.parent)] == [0o600, 0o700]


def test_it_is_made_anew_only_when_it_has_moved_run_out_or_been_damaged(tmp_path, monkeypatch):
    def now_at(address):
        return fingerprint(own_certificate(tmp_path, [address]))

    first = now_at("192.168.1.20")
    assert now_at("192.168.1.20") == first
    moved = now_at("192.168.1.21")
    path = tmp_path / "https/server.pem"
    path.write_bytes(path.read_bytes()[:-80])
    mended = now_at("192.168.1.21")
    last_day = x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc - timedelta(1)
    monkeypatch.setattr(making, "datetime", SimpleNamespace(now=lambda _: last_day))
    assert len({first, moved, mended, now_at("192.168.1.21")}) == 4


def test_both_ports_serve_one_table_and_bad_callers_hold_nobody_up(tmp_path):
    with serving_both(tmp_path, "--https") as (server, plain, secure):
        trusted, port = tmp_path / "https/server.pem", int(secure.rsplit(":", 1)[1])
        assert fingerprint(trusted) in b"".join(server.stdout.readline() for _ in range(3)).decode()
        code = get(f"{plain}/api/tables", method="POST", json={"lang": "en"}).json()["code"]
        with pytest.raises(requests.exceptions.SSLError):  # as a browser does before its warning
            get(secure, requests.certs.where())
        with pytest.raises(requests.ConnectionError):
            get(secure.replace("https", "http"))
        with socket.create_connection(("127.0.0.1", port)) as asleep:
            assert get(f"{secure}/t/{code}", trusted).status_code == 200
            asleep.setblocking(False)
            with pytest.raises(BlockingIOError):  # it has not been waited out
                asleep.recv(1)
        assert get(f"{secure}/alexa", trusted, "POST", data=b" " * 131_073).status_code == 413
        server.kill()
        assert server.stderr.read() == b""


@pytest.mark.parametrize("is_secure", [False, True])
def test_a_waiting_request_learns_that_its_page_has_gone(tmp_path, is_secure):
    route, waits, has_gone, seen = Blueprint("waits", __name__), Event(), Event(), []

    @route.get("/wait")
    def wait():
        is_gone = request.environ["geistesblitz.has_hung_up"]
        seen.append(is_gone())
        waits.set()
        while not is_gone():
            has_gone.wait(0.01)
        has_gone.set()
        return ""

    path = own_certificate(tmp_path, [])
    port = listen(create_app(route), "127.0.0.1", 0, 2, (path, path) if is_secure else None)
    secure = partial(HTTPSConnection, context=ssl.create_default_context(cafile=path))
    page = (secure if is_secure else HTTPConnection)("127.0.0.1", port)
    page.request("GET", "/wait")
    assert waits.wait(60)
    page.close()
    assert (has_gone.wait(60), seen) == (True, [False])


def test_a_users_own_certificate_is_served_under_its_name(tmp_path):
    theirs = own_certificate(tmp_path / "theirs", ["games.example"])
    with serving_both(tmp_path, "--cert", theirs, "--key", theirs) as (_, _, secure):
        assert secure.startswith("https://games.example:")
        assert get(secure.replace("games.example", "127.0.0.1") + "/healthz", theirs).ok
    assert not (tmp_path / "https").exists()


def test_bad_flags_are_refused_with_their_cause(tmp_path):
    one, other = (own_certificate(tmp_path / name, []) for name in "ab")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for flags, status, cause in [
            (["--key", one], 2, b"needs --cert"),
            (["--no-https", "--cert", one], 2, b"does not go with"),
            (["--cert", one, "--key", other], 1, b"belong together"),
            (["--cert", __file__], 1, b"PEM"),
            (["--https-port", taken.getsockname()[1]], 1, b"taken"),
        ]:
            done = run("serve", "--port", 0, "--only", "alexa", *flags)
            assert (done.returncode, cause in done.stderr) == (status, True), done.stderr


SELF_MADE, OWN = Https(8443, 8080, fingerprint="AB"), Https(8443, 8080, host="games.example")


@pytest.mark.parametrize(
    ("https", "page", "link", "scanned", "secure"),
    [
        (None, "http://localhost:8080", "http://10.0.0.2:8080", "http://10.0.0.2:8080", None),
        (SELF_MADE, "http://10.0.0.2:8080", *["http://10.0.0.2:8080"] * 2, "https://10.0.0.2:8443"),
        (
            SELF_MADE,
            "https://[::1]:8443",
            "https://10.0.0.2:8443",
            "http://10.0.0.2:8080",
            "https://[::1]:8443",
        ),
        (OWN, "http://localhost:8080", *["https://games.example:8443"] * 3),
    ],
)
def test_a_scanned_code_never_leads_to_a_warning(https, page, link, scanned, secure):
    app = create_app()
    app.config["HTTPS"] = https
    with app.test_request_context(base_url=page):
        found = link_origin("10.0.0.2"), scan_origin("10.0.0.2"), secure_origin()
    assert found == (link, scanned, secure)
