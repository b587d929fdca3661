"""Where other devices find this server, seen from the page that is being asked for."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from flask import current_app, request

from skill.web.alexa_route import is_loopback


@dataclass(frozen=True)
class Https:
    """Kept in the app's config, under `HTTPS`."""

    port: int
    plain_port: int
    fingerprint: str | None = None  # of a self-made certificate, of which browsers warn
    host: str | None = None  # the name in a user's own


def https() -> Https | None:
    found: Https | None = current_app.config.get("HTTPS")
    return found


def origin(scheme: str, host: str, port: int | None) -> str:
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"


def link_origin(lan_address: str | None) -> str:
    """The host may have opened the page at an address that only its own machine knows."""
    place, secure = urlsplit(request.host_url), https()
    if secure and secure.host:
        return origin("https", secure.host, secure.port)
    return origin(place.scheme, _public_host(lan_address), place.port)


def scan_origin(lan_address: str | None) -> str:
    """For the QR code, which must not lead to a warning that nobody has explained."""
    secure = https()
    if secure and secure.fingerprint and request.is_secure:
        return origin("http", _public_host(lan_address), secure.plain_port)
    return link_origin(lan_address)


def secure_origin() -> str | None:
    secure = https()
    return origin("https", secure.host or _public_host(None), secure.port) if secure else None


def _public_host(lan_address: str | None) -> str:
    host = urlsplit(request.host_url).hostname or "localhost"
    return lan_address if lan_address and is_loopback(host) else host
