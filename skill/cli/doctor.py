"""`geistesblitz doctor`."""

from pathlib import Path

import click

from skill.cli import options
from skill.language.locale import Locale


@click.command()
@options.lang_option
@options.engine_option
@options.voice_option
@options.data_dir_option
def doctor(locale: Locale, engine: str, voice: str, data_dir: Path) -> None:
    """Check the speaker, the models and the microphone, aloud."""
    options.require_voice_mode(locale)
    from skill.terminal.doctor import Doctor

    examination = Doctor(locale, data_dir)
    examination.examine(engine, voice)
    if examination.problems:
        raise click.ClickException(examination.problems[-1])
