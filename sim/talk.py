"""A typed conversation, in process. The session goes through its JSON form at every turn."""

from dataclasses import replace

from engine.blitz.cards import Card
from engine.blitz.items import Colour, Figure, Item
from sim import listener
from skill.core.commands import CARD_MOVES
from skill.core.nouns import Venue
from skill.core.pace import Device
from skill.core.prompt import Expects, Listening
from skill.core.settings import Settings
from skill.dialog.conversation import greet, new_session, respond
from skill.dialog.prompting import heard_now, listening_now
from skill.games.blitz.state import BlitzState
from skill.language.locale import find_locale
from skill.storage.codec import dump_session, load_session
from skill.terminal.printing import reply_fields
from skill.understanding.vocabulary import vocabulary_of

SECONDS_A_TURN = 4
PLAY = {"en": "play", "de": "spielen", "fr": "jouer", "it": "gioca"}


def card_of(text):
    pairs = [figure.split() for figure in text.split(", ")]
    return Card(*(Figure(Item(item), Colour(colour)) for colour, item in pairs))


def vocabulary_now(locale, session):
    return vocabulary_of(listening_now(session), locale)


def listening_at_a_card(**fields):
    return Listening(Expects.ANSWER, CARD_MOVES, venue=Venue.BOTH, is_card_open=True)._replace(
        **fields
    )


def meant(talk, said):
    return heard_now(said, talk.locale, talk.session)


class Talk:
    def __init__(self, *lines, lang="en-GB", seed=1, device=Device(), now=0, **settings):  # noqa: B008
        self.locale, self.now = find_locale(lang), now
        settings.setdefault("foreign", self.locale.default_foreign)
        session = new_session(Settings(self.locale.language, **settings), seed, device)
        self.keep(*greet(session, self.now))
        for line in lines:
            self.say(line) if isinstance(line, str) else self.hear(line)

    def keep(self, session, reply):
        self.session, self.reply = load_session(dump_session(session)), reply
        assert self.session == session
        self.fields = reply_fields(session, reply, self.locale)
        self.text = self.fields["say"]
        return self.text

    def hear(self, heard):
        self.now += SECONDS_A_TURN
        return self.keep(*respond(self.session, heard, self.now))

    def reopen(self):
        return self.keep(*greet(self.session, self.now))

    def say(self, line):
        return self.hear(heard_now(line, self.locale, self.session))

    @property
    def game(self):
        return self.session.of(BlitzState).game

    @property
    def card(self):
        return [(figure["colour"], figure["item"]) for figure in self.fields["card"]]

    def deal(self, text):
        """Makes this the open card."""
        deck = list(self.game.deck)
        deck[self.game.position] = card_of(text)
        state = replace(self.session.of(BlitzState), game=replace(self.game, deck=tuple(deck)))
        self.session = self.session.holding(state)
        return self

    def right(self, name=""):
        settings = self.session.current
        answer = listener.right_answer(self.card, settings.home, settings.rules, settings.foreign)
        return self.say(f"{name} {answer}")

    def wrong(self, name=""):
        settings = self.session.current
        return self.say(f"{name} {listener.wrong_answer(self.card, settings.home, settings.rules)}")
