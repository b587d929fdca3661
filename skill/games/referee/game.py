"""The referee, as the dialogue sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.blitz.cards import Card, cards_of, pack, unpack
from engine.blitz.items import Room, Venue
from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.prompt import Prompt, View
from skill.core.reply import Message, Part, Reply, say
from skill.core.session import Session, Turn, tell
from skill.core.settings import Settings
from skill.core.state import Wish
from skill.games.protocol import Game, Packer
from skill.games.referee import asking, play, rulings, scoring, seating
from skill.games.referee.state import BoxState


class Referee(Game):
    state_type = BoxState
    packers = {  # noqa: RUF012
        Card: Packer(lambda card: card.code, lambda code: unpack(code)[0]),
        tuple[Card, ...]: Packer(pack, unpack),
    }

    def start(self, session: Session, wish: Wish, identity: int, now: float) -> Turn:
        # The number of cards is fixed now, or it would grow with each player who is named.
        settings = replace(wish.settings, bots=0, named_cards=wish.settings.cards)
        state = BoxState(settings, seating.blank_sheet(settings), identity=identity)
        said, briefed = asking.introduction(state, session.briefed)
        return tell(session.holding(state).with_new_game(state.name, briefed), *said)

    def respond(self, session: Session, heard: Heard, now: float) -> Turn | None:
        return play.respond(session, _state(session), heard)

    def prompt(self, session: Session, seat: int | None) -> Prompt:
        return asking.prompt(_state(session))

    def tell(self, session: Session, topic: Heard) -> list[Message] | None:
        if not (state := session.of(BoxState)):
            return None
        match topic.intent:
            case Intent.SCORE:
                return scoring.standings(state)
            case Intent.WHY if state.told:
                return rulings.ruling(state.told, state.settings)
            case Intent.WHY:
                return [say("why-nothing")]
            case Intent.SETTINGS if not state.is_over:
                return asking.in_effect(state)
        return None

    def view(self, session: Session) -> View:
        state = _state(session)
        is_open = session.running(BoxState) and session.question is None
        card = state.card.figures if is_open and state.card else ()
        scores = tuple(zip(state.everyone, state.sheet.cards, strict=True))
        return View(card, scores, state.sheet.jackpot)

    def on_return(self, session: Session) -> Sequence[Part]:
        state = _state(session)
        if state.has_begun:
            return [*asking.room_and_rules(state.settings), *scoring.standings(state)]
        return asking.in_effect(state)

    def guesses(self, session: Session) -> Iterator[Heard]:
        seats = range(len(_state(session).sheet.cards))
        yield from (Heard(Intent.AWARD, seats=(seat,)) for seat in seats)
        yield Heard(Intent.NEXT)

    def rehearsed(self, settings: Settings) -> Iterator[Reply]:
        for rules in (settings, Settings(settings.home, settings.foreign, venue=Venue.BOTH)):
            cards = (card for room in Room for card in cards_of(room))
            yield from (Reply(tuple(rulings.ruling(card, rules))) for card in cards)


def _state(session: Session) -> BoxState:
    state = session.of(BoxState)
    assert state
    return state


GAME = Referee()
