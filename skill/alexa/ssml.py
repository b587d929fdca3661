"""A reply as SSML, without the outer `<speak>` that the SDK adds."""

from collections.abc import Iterable
from html import escape

from skill.dialog.reply import Part, Reply, Sound
from skill.language.locale import Locale
from skill.language.wording import Line, Span, Wording

MOST_CLIPS = 5
_LIBRARY = "soundbank://soundlibrary/"
_CLIPS = {
    Sound.OPENING: "magic/amzn_sfx_ghost_spooky_01",
    Sound.RIGHT: "ui/gameshow/amzn_ui_sfx_gameshow_positive_response_01",
    Sound.WRONG: "ui/gameshow/amzn_ui_sfx_gameshow_negative_response_01",
    Sound.JACKPOT: "ui/gameshow/amzn_ui_sfx_gameshow_tally_positive_01",
    Sound.WIN: "magic/amzn_sfx_fairy_sparkle_chimes_01",
}
# The microphone cannot be held open, so time to think is silence before the question.
_TIME_TO_THINK = '<break time="8s"/>'


def speech(reply: Reply, locale: Locale) -> str:
    question = reprompt(reply, locale)
    thinking = [question, _TIME_TO_THINK] if reply.gives_time else []
    return " ".join(filter(None, [_markup(reply.parts, reply, locale), *thinking, question]))


def reprompt(reply: Reply, locale: Locale) -> str:
    return _markup(reply.question, reply, locale)


def _markup(parts: Iterable[Part], reply: Reply, locale: Locale) -> str:
    pieces, clips = [], 0
    for line in Wording(locale, reply.variation).lines(parts):
        if isinstance(line, Line):
            pieces.append("".join(_span(span, locale) for span in line.spans))
        elif line in _CLIPS and (clips := clips + 1) <= MOST_CLIPS:
            pieces.append(f'<audio src="{_LIBRARY}{_CLIPS[line]}"/>')
    return " ".join(pieces)


def _span(span: Span, locale: Locale) -> str:
    text = escape(span.text, quote=False)
    if span.language == locale.language:
        return text
    return f'<lang xml:lang="{Locale(span.language).tag}">{text}</lang>'
