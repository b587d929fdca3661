"""`geistesblitz setup`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from skill.cli import options
from skill.language.locale import Locale


@click.command()
@options.lang_option
@options.foreign_option
@options.voice_option
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, path_type=Path),
    help="Take models and voices from this folder or zip file, and download nothing.",
)
@click.option("--plain", is_flag=True, help="Plain lines instead of a bar, for a screen reader.")
@options.data_dir_option
def setup(
    locale: Locale,
    foreign: Locale | None,
    voice: str,
    source: Path | None,
    plain: bool,
    data_dir: Path,
) -> None:
    """Fetch speech models and voices, for play with no network."""
    options.require_voice_mode()
    from skill.local.setup.download import SetupError
    from skill.local.setup.steps import Setup

    with options.refusals_as_usage_errors(locale):
        second = options.base_settings(locale, foreign).foreign
    work = Setup(data_dir, is_plain=plain or not sys.stdout.isatty())
    steps: list[Callable[[], str]] = []
    if source:
        try:
            print(work.take_folder(source, locale))
        except SetupError as error:
            raise click.UsageError(f"{error}.") from None
    else:
        both = (locale, foreign or Locale(second))
        steps += (partial(work.fetch_model, one) for one in both)
        steps += (partial(work.fetch_voice, one) for one in both if voice in ("auto", "piper"))
    steps.append(partial(work.prepare_speech, voice, locale, second))
    failures = []
    for step in steps:
        try:
            print(step(), flush=True)
        except SetupError as error:
            print(f"Not done: {error}.", flush=True)
            failures.append(error)
    if failures:
        raise click.ClickException(
            f"Setup is incomplete, but the game can be played: {failures[0]}."
        )
