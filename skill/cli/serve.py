"""`geistesblitz serve`."""

import logging
from pathlib import Path

import click

from skill.cli import options
from skill.local import folders
from skill.storage.sqlite import SqliteStore
from skill.storage.store import StoreError
from skill.web.alexa_route import alexa_route, is_loopback
from skill.web.app import create_app, server_for
from skill.web.network import lan_address
from skill.web.table.news import Voice
from skill.web.verification import Verifier

_EVERY_ADDRESS, _ALEXA_THREADS = "0.0.0.0", 8


@click.command()
@click.option("--host", help="Default: 127.0.0.1.")
@click.option("--lan", is_flag=True, help="Be reachable by phones on the home network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True)
@click.option("--only", type=options.choice("alexa", "table"), help="Serve one of the two.")
@click.option("--skill-id", help="Answer only requests for this Alexa skill.")
@click.option("--no-verify", is_flag=True, help="Answer unsigned requests, on loopback only.")
@options.voice_option
@options.data_dir_option
def serve(
    host: str | None,
    lan: bool,
    port: int,
    only: str | None,
    skill_id: str | None,
    no_verify: bool,
    voice: str,
    data_dir: Path,
) -> None:
    """Serve the table at /, and the Alexa skill at /alexa."""
    host = host or (_EVERY_ADDRESS if lan else "127.0.0.1")
    if no_verify and not is_loopback(host):
        raise click.UsageError(f"--no-verify needs a loopback host such as 127.0.0.1, not {host}.")
    if lan and is_loopback(host):
        raise click.UsageError(f"Phones cannot reach {host}. Leave out --host, or --lan.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    on_the_lan = lan_address() if host == _EVERY_ADDRESS else None
    routes, threads = [], _ALEXA_THREADS
    if only != "table":
        store = _checked_store(folders.saves(data_dir))
        routes.append(alexa_route(None if no_verify else Verifier(), skill_id, store))
    if only != "alexa":
        from skill.web.table.registry import Registry
        from skill.web.table.routes import THREADS, TableRoutes
        from skill.web.table.saved import FILE_NAME

        registry = Registry(_checked_store(data_dir / FILE_NAME), _recorder(voice, data_dir))
        routes.append(TableRoutes(registry, on_the_lan).blueprint)
        threads = THREADS
    try:
        server = server_for(create_app(*routes), host, port, threads)
    except ValueError:
        raise click.UsageError(f"--host {host} is no address of this machine.") from None
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    port = getattr(server, "effective_port", port)
    address = f"[{host}]" if ":" in host else on_the_lan or host
    print(f"Listening on http://{address}:{port}", flush=True)
    if lan and address == _EVERY_ADDRESS:
        print("This machine seems to be on no network, so phones cannot reach it.", flush=True)
    if only != "table" and not no_verify and skill_id is None:
        print("Without --skill-id, /alexa refuses every request.", flush=True)
    server.run()


def _checked_store(path: Path) -> SqliteStore:
    store = SqliteStore(path)
    try:
        store.load("")
    except StoreError as error:
        logging.warning("%s", error.about(path))
    return store


def _recorder(voice: str, data_dir: Path) -> Voice | None:
    """Without the voice mode, each phone speaks with a voice of its own."""
    if not options.has_voice_mode():
        return None
    from skill.local.speaking.mixing import Recorder
    from skill.local.speaking.speech import Speech

    def warn(error: Exception) -> None:
        logging.warning("The simple voice is filling in: %s", error)

    return Recorder(Speech(voice, data_dir, warn)).record
