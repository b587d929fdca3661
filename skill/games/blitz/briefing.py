"""What the card game tells about itself: settings, items, rules and help."""

from engine.blitz.items import Item, Room, Venue
from engine.blitz.rules import Order, Rule, has_shouting
from skill.core.grusel_settings import GRUSEL_SETTINGS
from skill.core.heard import Setting
from skill.core.reply import LanguageName, Message, all_of, each_of, one_of, say
from skill.core.settings import Settings
from skill.core.telling import level_of, rules_in_play, summary
from skill.games.blitz.explanation import foreign_word, speakers, true_figure
from skill.games.blitz.state import BlitzState


def settings_in_effect(settings: Settings) -> list[Message]:
    idle = {
        Setting.ORDER: settings.card_seats == 1,
        Setting.FOREIGN: not settings.foreign_in_play,
        Setting.BOTS: not settings.card_bots,
        Setting.LEVEL: not settings.card_bots,
        Setting.SIDES: not settings.is_team,
    }
    return [
        message
        for setting, message in summary(settings).items()
        if not idle.get(setting) and setting not in GRUSEL_SETTINGS
    ]


def introduction(
    state: BlitzState, briefed: frozenset[str], is_brief: bool
) -> tuple[list[Message], frozenset[str]]:
    """What to say before the first card, and the topics explained by then. Each is told once."""
    settings, game = state.settings, state.game
    told, sentences = topics(settings), summary(settings)
    said = [sentences[Setting.CARDS]]
    if (
        all(f"room-{room}" in briefed for room in settings.venue.rooms)
        or settings.venue is Venue.BOTH
    ):
        said.append(sentences[Setting.ROOM])
    if settings.players > 1:
        said += [sentences[Setting.PLAYERS]]
        said += [sentences[Setting.ORDER]] if str(settings.order) in briefed else []
    if state.bots:
        said.append(say("against", players=all_of(state.everyone[settings.players :])))
    if any(f"rule-{rule}" in briefed for rule in settings.rules):
        said.append(sentences[Setting.RULE])
    said += (level_of(settings, seat, is_easy=True) for seat in sorted(game.easy))
    said = said[:1] if is_brief else said
    said += (message for topic, message in told.items() if topic not in briefed)
    if game.is_team:
        said.append(say("ghost-needs", most=game.ghost_needs))
    if "basics" not in briefed:
        said.append(say("first-card"))
    return said, briefed.union(told)


def rules(settings: Settings) -> list[Message]:
    scoring = say("scoring-solo" if settings.card_seats == 1 else "scoring")
    return [
        say("how-cards-sound"),
        *topics(settings, with_rooms=False).values(),
        *([] if settings.rules else [rules_in_play(settings)]),
        *([] if settings.is_team else [scoring]),
    ]


def items(settings: Settings) -> list[Message]:
    return [_room(room) for room in settings.venue.rooms]


def about_item(item: Item, settings: Settings) -> list[Message]:
    return [say("own-colour", item=item, colour=item.colour), foreign_word(item, settings)]


def how_to_answer(settings: Settings) -> list[Message]:
    said = [say("name-one-of", items=one_of(settings.venue.items))]
    if has_shouting(settings.rules):
        said.append(_grab_or_shout(settings))
    if settings.players > 1 and settings.order is Order.RACE:
        said.append(_race(settings))
    return said


def topics(settings: Settings, with_rooms: bool = True) -> dict[str, Message]:
    topics = {f"room-{room}": _room(room) for room in settings.venue.rooms if with_rooms}
    topics["basics"] = say("basics")
    if settings.venue is Venue.BOTH:
        topics["both"] = say("basics-both")
    for rule in (Rule.TOWEL, Rule.JUMP):
        if rule in settings.rules:
            topics[f"rule-{rule}"] = say(f"explain-{rule}")
    if has_shouting(settings.rules):
        topics["rule-" + "-".join(speakers(settings))] = _grab_or_shout(settings)
    if settings.foreign_in_play:
        language = LanguageName(settings.foreign)
        topics[f"rule-languages-{settings.foreign}"] = say("explain-languages", language=language)
    if settings.players > 1:
        is_race = settings.order is Order.RACE
        topics[str(settings.order)] = _race(settings) if is_race else say("explain-turns")
    if settings.is_team:
        topics["team"] = say("explain-team")
    if settings.is_team and settings.players > 1:
        topics["team-passing"] = say("explain-team-passing")
    return topics


def _room(room: Room) -> Message:
    return say("room-items", venue=Venue(room.value), figures=each_of(map(true_figure, room.items)))


def example_item(settings: Settings) -> Item:
    return Item.CHAIR if settings.venue is Venue.CELLAR else Item.BRUSH


def _grab_or_shout(settings: Settings) -> Message:
    talking = one_of(say("shown", item=item) for item in speakers(settings))
    return say("explain-shouting", speakers=talking, item=example_item(settings))


def _race(settings: Settings) -> Message:
    return say("explain-race", player=settings.player(0), item=example_item(settings))
