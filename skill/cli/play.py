"""`geistesblitz play`."""

import re
import secrets
from dataclasses import replace
from pathlib import Path

import click

from engine.blitz.state import Order
from engine.grusel.state import Variant
from engine.levels import Level
from skill.cli import options
from skill.dialog.conversation import new_session
from skill.dialog.grusel.flow import check_seats
from skill.dialog.heard import Change, Heard, Intent
from skill.dialog.reply import say
from skill.dialog.settings import GameName, Settings, changed
from skill.language.locale import Locale
from skill.language.names import checked_names
from skill.local.printing import Console
from skill.local.text_game import play_text


@click.command()
@click.option("--text", is_flag=True, help="Play by typed lines, without sound.")
@click.option("--json", "as_json", is_flag=True, help="Print each reply as one line of JSON.")
@click.option("--game", type=options.choice(*GameName), help="Start this game at once.")
@options.card_options
@click.option("--players", metavar="N|NAMES", help="A number, or names such as Ann,Bo.")
@click.option("--cards", type=int, help="1 to 60, or to 120 with both rooms. Default: 20.")
@click.option("--order", type=options.choice(*Order), help="Default: turns.")
@click.option("--bots", type=int, help="Computer players, in the memory game.")
@click.option("--level", type=options.choice(*Level), help="Theirs. Default: medium.")
@click.option("--variant", type=options.choice(*Variant), help="The memory game's. Default: intro.")
@click.option("--sliders", type=int, help="4 to 10.")
@click.option("--devils", type=int, help="1 to 5, and fewer than sliders.")
@click.option("--chips", type=int, help="To collect, or in the expert game to get rid of.")
@click.option("--looks", type=options.choice("open", "secret"), help="Who hears a look.")
@click.option("--moves", type=options.choice("game", "players"), help="Who moves the devils.")
@click.option("--seed", type=int, help="The same seed, settings and input give the same game.")
@options.engine_option
@options.voice_option
@click.option("--headphones", is_flag=True, help="Listen while speaking, so you can answer early.")
@click.option("--push-to-talk", is_flag=True, help="Listen only after the Tab key.")
@click.option("--quiet", is_flag=True, help="Print nothing, so that a screen reader stays silent.")
@options.data_dir_option
def play(
    text: bool,
    as_json: bool,
    game: str | None,
    locale: Locale,
    foreign: Locale | None,
    rules: list[Change],
    players: str | None,
    seed: int | None,
    data_dir: Path,
    engine: str,
    voice: str,
    headphones: bool,
    push_to_talk: bool,
    quiet: bool,
    **chosen: int | str | None,
) -> None:
    """Play a game."""
    with options.refusals_as_usage_errors(locale):
        settings = _seated(options.base_settings(locale, foreign), players, locale)
        settings = changed(settings, [*options.changes_of(**chosen), *rules])
        if game == GameName.GRUSEL:
            check_seats(settings)
        if game == GameName.BLITZ and settings.bots:
            raise click.UsageError("Computer players only play the memory game: --game grusel.")
    session = new_session(settings, secrets.randbits(48) if seed is None else seed)
    first = (
        Heard(Intent.PLAY_VILLA if game == GameName.GRUSEL else Intent.PLAY_CARDS) if game else None
    )
    if quiet and (text or as_json):
        raise click.UsageError("--quiet prints nothing, so it cannot go with --text or --json.")
    if text or not options.has_voice_mode():
        console = Console(locale, as_json)
        if not text:
            console.warn(say("no-engine", cause=options.NEEDS_EXTRA))
        play_text(session, locale, first, console)
        return

    from skill.local.hearing.recogniser import EngineError
    from skill.local.voice_start import Choices, play_by_voice

    choices = Choices(data_dir, engine, voice, headphones, push_to_talk)
    try:
        play_by_voice(session, locale, first, Console(locale, as_json, quiet), choices)
    except EngineError as error:
        raise click.UsageError(str(error)) from None


def _seated(settings: Settings, players: str | None, locale: Locale) -> Settings:
    if players is None:
        return settings
    if re.fullmatch(r"\s*[-+]?\d{1,9}\s*", players):
        return replace(settings, players=int(players))
    typed = re.split("[,;]", players.strip().strip(",;"))
    settings = replace(settings, players=len(typed))
    return replace(settings, names=checked_names(typed, locale))
