"""`geistesblitz serve`."""

import gc
import logging
import socket
import sys
import time
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click
from flask import Flask

from skill.cli import options
from skill.core.reply import RefusalError, say
from skill.language.locale import nearest_locale
from skill.language.wording import Wording
from skill.storage.sqlite import SqliteStore
from skill.storage.store import StoreError
from skill.system import folders
from skill.web.addresses import Https, origin
from skill.web.alexa_route import alexa_route, is_loopback
from skill.web.app import create_app
from skill.web.network import lan_address
from skill.web.own_certificate import fingerprint, first_host_name, own_certificate
from skill.web.server import UnusableCertificateError, listen
from skill.web.table.news import Voice
from skill.web.verification import Verifier

if TYPE_CHECKING:
    from skill.speech.phones.recognisers import Recognisers
    from skill.speech.speaking.speech import Speech
    from skill.web.microphone.offer import Offer
    from skill.web.microphone.service import Hearing
    from skill.wyoming.server import Server

_EVERY_ADDRESS = "0.0.0.0"
_ALEXA_THREADS = 128  # a caller who stays silent holds one until it times out
_HTTPS_ABOVE = 8443 - 8080
_WYOMING = ("wyoming", "zeroconf")
_PEM_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.option("--host", help="Default: 127.0.0.1.")
@click.option("--lan", is_flag=True, help="Be reachable by phones on the home network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True)
@click.option(
    "--https/--no-https",
    default=None,
    help="Also serve HTTPS, which phones need for their microphones. Default: off loopback.",
)
@click.option("--https-port", type=click.IntRange(0, 65535), help="Default: 8443 beside 8080.")
@click.option("--cert", type=_PEM_FILE, help="Your own certificate chain, in PEM.")
@click.option("--key", type=_PEM_FILE, help="Its key, unless that is in the same file.")
@click.option("--only", type=options.choice("alexa", "table"), help="Serve one of the two.")
@click.option("--skill-id", help="Answer only requests for this Alexa skill.")
@click.option("--no-verify", is_flag=True, help="Answer unsigned requests, on loopback only.")
@click.option(
    "--wyoming",
    metavar="PORT",
    type=click.IntRange(0, 65535),
    help="Also serve Home Assistant's voice satellites. Only on loopback, unless with --lan.",
)
@options.engine_option
@options.voice_option
@options.data_dir_option
def serve(
    host: str | None,
    lan: bool,
    port: int,
    https: bool | None,
    https_port: int | None,
    cert: Path | None,
    key: Path | None,
    only: str | None,
    skill_id: str | None,
    no_verify: bool,
    wyoming: int | None,
    engine: str,
    voice: str,
    data_dir: Path,
) -> None:
    """Serve the table at /, and the Alexa skill at /alexa."""
    host = host or (_EVERY_ADDRESS if lan else "127.0.0.1")
    if no_verify and not is_loopback(host):
        raise click.UsageError(f"--no-verify needs a loopback host such as 127.0.0.1, not {host}.")
    if lan and is_loopback(host):
        raise click.UsageError(f"Phones cannot reach {host}. Leave out --host, or --lan.")
    if key and not cert:
        raise click.UsageError("--key needs --cert.")
    is_https_named = https_port is not None or cert is not None
    if is_https_named and https is False:
        raise click.UsageError("--no-https does not go with --https-port or --cert.")
    if wyoming is not None and not (options.has_voice_mode() and all(map(find_spec, _WYOMING))):
        raise click.ClickException('--wyoming needs the extra "all". Run: pip install ".[all]"')
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    needs_ears = only != "alexa" or wyoming is not None
    recognisers = _recognisers(engine, data_dir) if needs_ears else None
    on_the_lan = lan_address() if host == _EVERY_ADDRESS else None
    routes, threads = [], _ALEXA_THREADS
    if only != "table":
        store = _checked_store(folders.saves(data_dir))
        routes.append(alexa_route(None if no_verify else Verifier(), skill_id, store))
    if only != "alexa":
        from skill.web.microphone.routes import MicrophoneRoutes
        from skill.web.table.registry import Registry
        from skill.web.table.routes import THREADS, TableRoutes
        from skill.web.table.saved import FILE_NAME

        registry = Registry(_checked_store(data_dir / FILE_NAME), _recorder(voice, data_dir))
        tables = TableRoutes(registry, on_the_lan)
        routes.append(tables.blueprint)
        offer = _offer(engine, voice, data_dir, on_the_lan or host) if recognisers else None
        routes.append(MicrophoneRoutes(registry, _hearing(recognisers), offer).blueprint)
        routes += [offer.blueprint] if offer else []
        threads = THREADS
    app = create_app(*routes)
    try:
        # Cheroot's error keeps neither the kind of failure nor its cause.
        family, *_, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server(place, family=family).close()
        plain_port = listen(app, host, port, threads)
    except (socket.gaierror, UnicodeError):
        raise click.UsageError(f"--host {host} is no address of this machine.") from None
    except OSError as error:
        raise _cannot_listen(host, port, error) from None
    satellites = None
    if wyoming is not None and recognisers:
        own_host = host if lan else "127.0.0.1"
        server = _wyoming_server(own_host, wyoming, recognisers, _speech(voice, data_dir), data_dir)
        satellites = click.get_current_context().with_resource(server)
    address, secure = on_the_lan or host, None
    if https or is_https_named or (https is None and not is_loopback(host) and only != "alexa"):
        usual = port + _HTTPS_ABOVE if 0 < port <= 65535 - _HTTPS_ABOVE else 0
        ports = [usual, 0] if https_port is None else [https_port]
        try:
            files = (cert, key or cert) if cert else (_self_made(data_dir, host),) * 2
            secure = app.config["HTTPS"] = Https(
                _listen_securely(app, host, ports, threads, files),
                plain_port,
                fingerprint=None if cert else fingerprint(files[0]),
                host=first_host_name(cert) if cert else None,
            )
        except click.ClickException as error:
            if https or is_https_named:
                raise
            logging.warning("%s Phones will have no microphone.", error.message)
    print(f"Listening on {origin('http', address, plain_port)}", flush=True)
    if secure:
        _tell_of(secure, address)
    if lan and address == _EVERY_ADDRESS:
        print("This machine seems to be on no network, so phones cannot reach it.", flush=True)
    if only != "alexa":
        code = tables.household_code.digits
        print(f"Household code, to claim a player on a phone: {code[:3]} {code[3:]}", flush=True)
    if only != "table" and not no_verify and skill_id is None:
        print("Without --skill-id, /alexa refuses every request.", flush=True)
    if satellites:
        _tell_home_assistant(satellites, lan)
    gc.freeze()  # or each full collection walks all the code, while a verdict waits
    with suppress(KeyboardInterrupt):
        while True:  # on Windows, Ctrl-C ends a sleep but no other wait
            time.sleep(0.2)  # one that comes just as a sleep begins is only seen after it


def _cannot_listen(host: str, port: int, error: OSError) -> click.ClickException:
    cause = str(error.strerror or error).partition(" (while")[0]
    return click.ClickException(f"Cannot listen on {host}:{port}: {cause}.")


def _wyoming_server(
    host: str, port: int, recognisers: "Recognisers", speech: "Speech", data_dir: Path
) -> "Server":
    from skill.wyoming.hearing import Hearing
    from skill.wyoming.satellites import Satellites
    from skill.wyoming.server import Server
    from skill.wyoming.services import Services
    from skill.wyoming.speaking import Speaking

    hearing = Hearing(recognisers, data_dir)
    satellites = Satellites(SqliteStore(folders.saves(data_dir)))
    try:
        server = Server(host, port, Services(satellites, hearing, Speaking(speech)))
    except OSError as error:
        raise _cannot_listen(host, port, error) from None
    hearing.prepare(nearest_locale(None))
    return server


def _tell_home_assistant(server: "Server", lan: bool) -> None:
    from skill.wyoming.server import announced

    address = lan_address() if server.host in (_EVERY_ADDRESS, "::") else server.host
    if lan and address:
        try:
            click.get_current_context().with_resource(announced(address, server.port))
        except OSError as error:
            logging.warning("Home Assistant will not find the game by itself: %s", error)
    print(f"For Home Assistant: host {address or server.host}, port {server.port}", flush=True)


def _self_made(data_dir: Path, host: str) -> Path:
    hosts = [one for one in (lan_address(), host) if one and one not in (_EVERY_ADDRESS, "::")]
    try:
        return own_certificate(data_dir, hosts)
    except OSError as error:
        cause = f"Cannot keep a certificate in {data_dir}: {error.strerror}."
        raise click.ClickException(cause) from None


def _listen_securely(
    app: Flask, host: str, ports: list[int], threads: int, files: tuple[Path, Path]
) -> int:
    """On the first of these ports that is free."""
    for port in ports:
        try:
            return listen(app, host, port, threads, files)
        except UnusableCertificateError as error:
            raise click.ClickException(f"Cannot use the certificate and key. {error}") from None
        except OSError:
            continue
    raise click.ClickException(f"Cannot listen on {host}:{ports[0]}: it is taken or forbidden.")


def _tell_of(secure: Https, address: str) -> None:
    print(f"and on {origin('https', secure.host or address, secure.port)}")
    if secure.fingerprint:
        print("Open the first address. Phones move to the second for their microphones, and")
        print("the page explains the browser's warning. The certificate's SHA-256 fingerprint:")
        print(secure.fingerprint)
    sys.stdout.flush()


def _checked_store(path: Path) -> SqliteStore:
    store = SqliteStore(path)
    try:
        store.load("")
    except StoreError as error:
        logging.warning("%s", error.about(path))
    return store


def _recognisers(engine: str, data_dir: Path) -> "Recognisers | None":
    if not options.has_voice_mode():
        return None
    from skill.speech.phones.recognisers import Recognisers

    def warn(error: RefusalError) -> None:
        cause = say("engine-failed", cause=error.message)
        logging.warning("%s", Wording(nearest_locale(None)).text([cause]))

    return Recognisers(engine, data_dir, warn)


def _offer(engine: str, voice: str, data_dir: Path, own_address: str) -> "Offer":
    from skill.speech.models.fetching import Fetching
    from skill.web.microphone.offer import Offer

    return Offer(partial(Fetching, data_dir, engine=engine, voice=voice), own_address)


def _hearing(recognisers: "Recognisers | None") -> "Hearing | None":
    if recognisers is None:
        return None
    from skill.web.microphone.service import Hearing

    return Hearing(recognisers)


def _recorder(voice: str, data_dir: Path) -> Voice | None:
    """Without the voice mode, each phone speaks with a voice of its own."""
    if not options.has_voice_mode():
        return None
    from skill.speech.speaking.mixing import Recorder

    return Recorder(_speech(voice, data_dir)).record


def _speech(voice: str, data_dir: Path) -> "Speech":
    from skill.speech.speaking.speech import Speech

    def warn(error: Exception) -> None:
        logging.warning("The simple voice is filling in: %s", error)

    return Speech(voice, data_dir, warn)
