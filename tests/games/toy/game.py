from dataclasses import dataclass, replace

from skill.core.commands import Intent
from skill.core.prompt import Expects, Prompt, View, listening_for
from skill.core.reply import RefusalError, Sound, say
from skill.core.session import Turn, tell
from skill.core.state import GameState
from skill.games.protocol import Game


@dataclass(frozen=True)
class Candles(GameState):
    name = "candles"

    left: int = 5
    turn: int = 0

    @property
    def is_over(self):
        return self.left == 0


class CandleGame(Game):
    state_type = Candles

    def start(self, session, wish, identity, now):
        session = session.holding(Candles(wish.settings, identity=identity))
        return tell(session.with_new_game(Candles.name, session.briefed), say("candles-rules"))

    def respond(self, session, heard, now):
        state = session.running(Candles)
        if state is None or heard.intent is not Intent.NUMBER:
            return None
        if heard.numbers not in ((1,), (2,)) or heard.numbers[0] > state.left:
            raise RefusalError(say("candles-rules"))
        player, turn = state.settings.player(state.turn), (state.turn + 1) % state.settings.players
        session = session.holding(replace(state, left=state.left - heard.numbers[0], turn=turn))
        if session.is_playing:
            return tell(session, Sound.CREAK)
        return Turn(session, (say("candles-won", player=player),), winners=(player,))

    def prompt(self, session, seat):
        state = session.of(Candles)
        player = state.settings.player(state.turn)
        question = say("candles-ask", player=player, count=state.left)
        listens = listening_for(state.settings, frozenset({Intent.NUMBER}), Expects.CLAIM)
        listens = listens._replace(devils=2, nouns=("number",))
        help_now, awaited = (say("candles-rules"),), frozenset({state.turn})
        return Prompt(state.left, (question,), help_now, listens, player, awaited)

    def tell(self, session, topic):
        return [say("candles-rules")] if topic.intent is Intent.RULES else None

    def view(self, session):
        return View(scores=tuple((player, 0) for player in session.of(Candles).settings.everyone))


GAME = CandleGame()
