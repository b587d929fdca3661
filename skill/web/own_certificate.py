"""The certificate that `serve` makes for itself. It vouches for this machine, and signs nothing."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from skill.system.drafts import write_whole

_LIFE = timedelta(days=800)  # Apple's devices refuse more than 825
_MARGIN = timedelta(days=2)  # for phones whose clocks are wrong, and for a server that runs on
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def own_certificate(data_dir: Path, hosts: Iterable[str]) -> Path:
    """A file with the key and the certificate, which only its owner can read.

    It is kept for as long as it fits, since each new one brings the browsers' warning back.
    """
    path = data_dir / "https" / "server.pem"
    names = [_name(host) for host in dict.fromkeys([*_LOOPBACK, *hosts])]
    if not _fits(path, names):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, _made(names))
    path.chmod(0o600)
    return path


def fingerprint(path: Path) -> str:
    """SHA-256, as browsers show it."""
    digest = x509.load_pem_x509_certificate(path.read_bytes()).fingerprint(hashes.SHA256())
    return digest.hex(" ").upper()


def first_host_name(path: Path) -> str | None:
    """The name under which browsers will trust a user's own certificate."""
    with suppress(x509.ExtensionNotFound, ValueError):
        names = _names_in(x509.load_pem_x509_certificate(path.read_bytes()))
        usable = (one.value for one in names if isinstance(one, x509.DNSName))
        return next((one for one in usable if one not in _LOOPBACK and "*" not in one), None)
    return None


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode())


def _names_in(certificate: x509.Certificate) -> list[x509.GeneralName]:
    return list(certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value)


def _fits(path: Path, names: list[x509.GeneralName]) -> bool:
    with suppress(OSError, ValueError, TypeError, x509.ExtensionNotFound):
        content, now = path.read_bytes(), datetime.now(UTC)
        certificate = x509.load_pem_x509_certificate(content)
        key = serialization.load_pem_private_key(content, None)
        return (
            key.public_key() == certificate.public_key()
            and set(_names_in(certificate)) == set(names)
            and certificate.not_valid_before_utc < now < certificate.not_valid_after_utc - _MARGIN
        )
    return False


def _made(names: list[x509.GeneralName]) -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Geistesblitz")])
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - _MARGIN)
        .not_valid_after(now + _LIFE)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + secret
