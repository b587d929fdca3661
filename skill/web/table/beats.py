"""Cuts what a turn tells into things that happen one at a time, each with its picture.

The pictures are taken from the words, so that none shows more than its reader is told.
"""

from collections.abc import Iterable, Iterator, Sequence

from skill.core.nouns import Creature
from skill.core.reply import Listing, Message, Opponent, Part, Player, Sound
from skill.language.wording import Span, Wording
from skill.web.table.state import Beat, Glimpse

_LOOKS = ("seen", "glimpse", "last-glimpse")
_CLUES = ("clue-place", "clue-choice")
_BELIEFS, _DOUBTS = ("tips-right",), ("tips-wrong", "doubted")
_PUSHES = ("pushed", "pushes-for", "pushes-and-claims")
_GOES_ON_WITH_A_LOOK = ("bot-rewarded", "bot-rewarded-nth", "bot-misses")
_ENDINGS = (Sound.WIN, Sound.LIFE_LOST, Creature.GHOST)
_LETTERS_A_BEAT = 70


def spans_of(wording: Wording, parts: Iterable[Part]) -> tuple[Span, ...]:
    """Each message ends in a space, and neighbours of one language are joined."""
    spans: list[Span] = []
    for line in wording.written(parts):
        for text, language in (*line.spans, Span(" ", line.spans[-1].language)):
            if spans and spans[-1].language == language:
                text = spans.pop().text + text
            spans.append(Span(text, language))
    return tuple(spans)


def glimpses(parts: Iterable[Part]) -> tuple[Glimpse, ...]:
    """A clue puts its creature on each slider that it may be on."""
    return tuple(
        Glimpse(slider, str(one.arguments["creature"]))
        for one in parts
        if isinstance(one, Message) and one.id in (*_LOOKS, *_CLUES)
        for slider in mentioned(one)
        if isinstance(slider, int)
    )


def looks_in(parts: Iterable[Part]) -> list[Part]:
    return [one for one in parts if isinstance(one, Message) and one.id in _LOOKS]


def beats_of(wording: Wording, parts: Iterable[Part]) -> tuple[Beat, ...]:
    """The bets are one beat, and so is a look. A computer player's turn begins a new one."""
    groups: list[list[Message]] = [[]]
    for part in parts:
        if isinstance(part, Opponent):
            groups.append([])
        elif isinstance(part, Message):
            last, kind = groups[-1], _kind(part)
            is_long = not kind and len(wording.text([*last, part])) > _LETTERS_A_BEAT
            if last and (is_long or kind != _kind(last[-1])):
                groups.append([])
            groups[-1].append(part)
    return tuple(_beat(wording, group) for group in groups if group)


def cut_at_the_ending(parts: Sequence[Part]) -> tuple[Sequence[Part], Sequence[Part]]:
    """Into the last move, if it has a look to show, and the result of the game."""
    at = max((at for at, part in enumerate(parts) if part in _ENDINGS), default=0)
    at = at if glimpses(parts[:at]) else 0
    return parts[:at], parts[at:]


def mentioned(value: object) -> Iterator[object]:
    """Every argument of a message, however deep."""
    if isinstance(value, Message | Listing):
        for one in value.arguments.values() if isinstance(value, Message) else value.entries:
            yield from mentioned(one)
    else:
        yield value


def _kind(message: Message) -> str | None:
    if message.id in (*_LOOKS, *_GOES_ON_WITH_A_LOOK):
        return "look"
    return "bets" if message.id in (*_BELIEFS, *_DOUBTS) else None


def _beat(wording: Wording, group: Sequence[Message]) -> Beat:
    def named(ids: Sequence[str], argument: str) -> list[object]:
        values = (one.arguments.get(argument) for one in group if one.id in ids)
        return [found for value in values for found in mentioned(value) if found is not None]

    def seats(ids: Sequence[str]) -> tuple[int, ...]:
        return tuple(one.seat for one in named(ids, "players") if isinstance(one, Player))

    return Beat(
        spans_of(wording, group),
        glimpses(group),
        seats(_BELIEFS),
        seats(_DOUBTS),
        tuple(seat for one in group for seat in one.gainers),
        tuple(one for one in named(_PUSHES, "sliders") if isinstance(one, int)),
        tuple(map(str, named(_PUSHES, "creatures"))),
    )
