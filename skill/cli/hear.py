"""`geistesblitz hear`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skill.cli import options
from skill.core.heard import Change
from skill.core.settings import changed
from skill.language.locale import Locale
from skill.system.lines import printable, repaired

if TYPE_CHECKING:
    from skill.speech.hearing.report import Report

_ANSWER, _PUSH = "answer", "push"
_USUAL_DEVILS = 2


@click.command()
@click.argument("files", nargs=-1, required=True)
@options.card_options
@click.option(
    "--expects",
    type=options.choice(_ANSWER, _PUSH),
    default=_ANSWER,
    help="A card's answer, which is the default, or sliders as in Gruselrunde.",
)
@click.option("--devils", type=click.IntRange(1, 5), help="The sliders in a push. Default: 2.")
@options.engine_option
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
@options.data_dir_option
def hear(
    files: tuple[str, ...],
    locale: Locale,
    foreign: Locale | None,
    room: str | None,
    rules: list[Change],
    expects: str,
    devils: int | None,
    engine: str,
    as_json: bool,
    data_dir: Path,
) -> None:
    """Run recordings through the listener that `play` uses."""
    if devils and expects != _PUSH:
        raise click.UsageError("--devils goes with --expects push.")
    options.require_voice_mode(locale)
    from skill.speech.audio.recordings import read_recording
    from skill.speech.audio.samples import HEARING_RATE, UnreadableAudioError
    from skill.speech.hearing.engines import load_engine, usable_engines
    from skill.speech.hearing.personal import PersonalRecogniser
    from skill.speech.hearing.report import PushReport, Report, report_on, report_on_push
    from skill.speech.voice_learning import Voices

    causes = []
    with options.refusals_as_usage_errors(locale):
        changes = [*options.changes_of(room=room), *rules]
        settings = changed(options.base_settings(locale, foreign), changes)
        voices = Voices(data_dir, locale)
        voices.read()
        usual = load_engine(usable_engines(engine, locale, data_dir)[0], locale, data_dir)
        recogniser = PersonalRecogniser(usual, voices.learnt)
        for name in files:
            try:
                samples = read_recording(Path(name), HEARING_RATE)
            except UnreadableAudioError as error:
                nothing = PushReport() if expects == _PUSH else Report()
                fields, line = {**_fields(nothing), "error": str(error)}, str(error)
                causes.append(f"{name}: {error}.")
            else:
                report = (
                    report_on_push(samples, recogniser, locale, devils or _USUAL_DEVILS)
                    if expects == _PUSH
                    else report_on(samples, recogniser, locale, settings)
                )
                fields, line = _fields(report), _described(report)
            as_data = json.dumps({"file": repaired(name), **fields})
            print(as_data if as_json else f"{printable(name)}: {line}", flush=True)
    if causes:
        raise click.UsageError(" ".join(causes[:3]))


def _fields(report: "Report") -> dict[str, object]:
    fields = {name: value for name, value in vars(report).items() if name != "intent"}
    return (
        fields if report.intent in (None, _ANSWER, _PUSH) else fields | {"command": report.intent}
    )


def _described(report: "Report") -> str:
    if sliders := getattr(report, "sliders", None):
        return f"{report.text} (push {', '.join(map(str, sliders))})"
    if report.item:
        return f"{report.text} ({report.action} {report.item}, {report.language})"
    if not report.text:
        return "(nothing understood)"
    if report.intent == _ANSWER:
        return f"{report.text} (no answer in this game)"
    return f"{report.text} ({f'command: {report.intent}' if report.intent else 'chatter'})"
