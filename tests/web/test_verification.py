"""Each of Amazon's rules, broken by itself, against a certificate authority of the tests' own."""

import base64
import json
import time
from datetime import UTC, datetime, timedelta

import pytest
import requests
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.serialization import Encoding
from cryptography.x509.verification import Store

from sim.alexa_requests import SKILL_ID, envelope
from skill.web.alexa_route import alexa_route
from skill.web.app import create_app
from skill.web.certificates import CHAINS_KEPT, Certificates
from skill.web.server import listen
from skill.web.verification import Verifier
from tests.support.loopback import loopback_server

KEYS = {
    name: rsa.generate_private_key(65537, 2048) for name in ("root", "middle", "leaf", "stranger")
}
FOLDER = "https://s3.amazonaws.com/echo.api"


def certificate(name, issuer, dns=None, days=(-1, 1)):
    def named(text):
        return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, text)])

    start, end = (datetime.now(UTC) + timedelta(days=day) for day in days)
    key, is_authority = KEYS[name].public_key(), dns is None
    builder = x509.CertificateBuilder(
        named(issuer), named(name), key, x509.random_serial_number(), start, end
    )
    usage = x509.KeyUsage(
        True, False, False, False, False, is_authority, is_authority, False, False
    )
    for extension, is_critical in [
        (x509.BasicConstraints(is_authority, None), True),
        (usage, True),
        (x509.SubjectKeyIdentifier.from_public_key(key), False),
        (x509.AuthorityKeyIdentifier.from_issuer_public_key(KEYS[issuer].public_key()), False),
        *([(x509.SubjectAlternativeName([x509.DNSName(dns)]), False)] if dns else []),
    ]:
        builder = builder.add_extension(extension, is_critical)
    return builder.sign(KEYS[issuer], hashes.SHA256())


def chain(dns="echo-api.amazon.com", days=(-1, 1), root="root", middle_days=(-1, 1)):
    links = [
        certificate("leaf", "middle", dns, days),
        certificate("middle", root, days=middle_days),
    ]
    return b"".join(link.public_bytes(Encoding.PEM) for link in [*links, certificate(root, root)])


class Drip(list):
    def __iter__(self):
        for piece in super().__iter__():
            time.sleep(0.05)
            yield piece


GOOD = chain()
FILES = {
    "expired.pem": (200, {}, chain(days=(-3, -1))),
    "early.pem": (200, {}, chain(days=(1, 3))),
    "old-middle.pem": (200, {}, chain(middle_days=(-3, -1))),
    "misnamed.pem": (200, {}, chain(dns="echo-api.example.org")),
    "untrusted.pem": (200, {}, chain(root="stranger")),
    "broken.pem": (200, {}, GOOD[: GOOD.index(b"-----BEGIN", 10)]),
    "text.pem": (200, {}, b"no certificate"),
    "large.pem": (200, {}, GOOD + b"\n" * 40_000),
    "slow.pem": (200, {}, Drip(GOOD[at : at + 1] for at in range(len(GOOD)))),
    "moved.pem": (302, {"Location": "/echo.api/good.pem"}, b""),
    "missing.pem": (404, {}, GOOD),
}


@pytest.fixture(scope="module")
def amazon():
    fetched = []

    def respond(request):
        fetched.append(request.path)
        return FILES.get(request.path.rsplit("/", 1)[1], (200, {}, GOOD))

    with loopback_server(respond) as origin:
        yield origin, fetched


def serve(verifier):
    app = create_app(alexa_route(verifier, SKILL_ID, None))
    return f"http://127.0.0.1:{listen(app, '127.0.0.1', 0, threads=2)}/alexa"


@pytest.fixture(scope="module")
def address(amazon):
    return serve(Verifier(Certificates(amazon[0]), Store([certificate("root", "root")])))


def post(address, url=f"{FOLDER}/good.pem", age=0, kind="LaunchRequest", stamp=None, skill=SKILL_ID, signer="leaf", digest=hashes.SHA256, tail=b"", **headers):  # fmt: skip
    stamp = stamp or f"{datetime.now(UTC) - timedelta(seconds=age):%Y-%m-%dT%H:%M:%SZ}"
    body = (
        json.dumps(envelope({"type": kind, "timestamp": stamp})).replace(SKILL_ID, skill).encode()
    )
    signature = base64.b64encode(KEYS[signer].sign(body, padding.PKCS1v15(), digest())).decode()
    sent = {"SignatureCertChainUrl": url, "Signature-256": headers.get("signature", signature)}
    return requests.post(address, body + tail, headers=sent, timeout=30)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"url": "HTTPS://S3.AMAZONAWS.COM:443/echo.api/good.pem"},
        {"url": "https://s3.amazonaws.com//echo.api/../echo.api/./good.pem#part"},
        {"age": 120},
        {"age": 3000, "kind": "AlexaSkillEvent.SkillDisabled"},
    ],
    ids=str,
)
def test_a_good_request_is_answered(address, changes):
    response = post(address, **changes)
    assert (response.status_code, "response" in response.json()) == (200, True)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"url": None}, "lacks"),
        ({"signature": None}, "lacks"),
        *(
            ({"url": url}, "SignatureCertChainUrl is")
            for url in (
                "http://s3.amazonaws.com/echo.api/good.pem",
                "https://notamazon.example/echo.api/good.pem",
                "https://s3.amazonaws.com.example/echo.api/good.pem",
                "https://s3.amazonaws.com@other.example/echo.api/good.pem",
                "https://s3.amazonaws.com:563/echo.api/good.pem",
                "https://s3.amazonaws.com:port/echo.api/good.pem",
                "https://s3.amazonaws.com/EcHo.aPi/good.pem",
                "https://s3.amazonaws.com/echo.api.other/good.pem",
                f"{FOLDER}/../other/good.pem",
                f"{FOLDER}/%2e%2e/other/good.pem",
            )
        ),
        *(
            ({"url": f"{FOLDER}/{name}.pem"}, "not trusted")
            for name in ("expired", "early", "old-middle", "misnamed", "untrusted", "broken")
        ),
        ({"url": f"{FOLDER}/text.pem"}, "no PEM"),
        ({"url": f"{FOLDER}/large.pem"}, "is over"),
        ({"url": f"{FOLDER}/slow.pem"}, "in time"),
        ({"url": f"{FOLDER}/moved.pem"}, "status 302"),
        ({"url": f"{FOLDER}/missing.pem"}, "status 404"),
        ({"signer": "stranger"}, "does not match"),
        ({"digest": hashes.SHA1}, "does not match"),
        ({"signature": "not base64!"}, "does not match"),
        ({"tail": b" "}, "does not match"),
        ({"age": 151}, "time stamp"),
        ({"age": -300}, "time stamp"),
        ({"age": 3601, "kind": "AlexaSkillEvent.SkillDisabled"}, "time stamp"),
        ({"stamp": "yesterday"}, "time stamp"),
        ({"stamp": 5}, "time stamp"),
        ({"skill": "amzn1.ask.skill.other"}, "another skill"),
    ],
    ids=lambda value: str(value)[-50:],
)
def test_each_rule_broken_singly_gets_400(address, changes, cause):
    response = post(address, **changes)
    assert (response.status_code, cause in response.text) == (400, True), response.text


def test_chains_are_cached_within_a_bound(address, amazon):
    fetched = amazon[1]
    for name in ("first", "first", *range(CHAINS_KEPT), "first"):
        assert post(address, f"{FOLDER}/{name}.pem").status_code == 200
    assert fetched.count("/echo.api/first.pem") == 2


def test_by_default_only_public_roots_are_trusted(amazon):
    assert "not trusted" in post(serve(Verifier(Certificates(amazon[0])))).text
