"""How a card player fares against computer players with no clock: `python -m bench.opponents`."""

from random import Random

from engine.blitz.referee import solve
from engine.blitz.terms import Tongue
from engine.levels import Level
from skill.core.commands import Intent
from skill.core.heard import Call, Heard, Named
from skill.core.settings import Settings
from skill.dialog.conversation import greet, new_session, respond
from skill.dialog.prompting import prompt_for
from skill.games.blitz.state import BlitzState

GAMES, FIRST_SEED = 300, 10_000  # the levels were tuned on seeds below that


def is_won(settings: Settings, accuracy: float, seed: int) -> bool:
    """Outright, by a person."""
    rng = Random(seed)
    session, reply = greet(new_session(settings, seed), 0, Heard(Intent.PLAY))
    while (state := session.running(BlitzState)) and state.game.card:
        item = solve(state.game.card, state.game.rules).item
        if rng.random() >= accuracy:
            item = rng.choice([other for other in item.room.items if other is not item])
        call = Call((Named(item, item, settings.home, frozenset({Tongue.HOME})),))
        answer = Heard(Intent.ANSWER, (call,), seat=min(prompt_for(session).awaited))
        session, reply = respond(session, answer, 0)
    return all(winner.bot is None for winner in reply.winners or ())


def share_won(settings: Settings, accuracy: float, seeds: range) -> float:
    return sum(is_won(settings, accuracy, seed) for seed in seeds) / len(seeds)


if __name__ == "__main__":
    for players, bots in ((1, 1), (1, 3), (2, 1)):
        for level in Level:
            table = Settings("en", "de", players=players, bots=bots, level=level)
            seeds = range(FIRST_SEED, FIRST_SEED + GAMES)
            won = (f"{one:.0%} right: {share_won(table, one, seeds):.0%}" for one in (0.8, 0.95, 1))
            print(f"{players} against {bots}, {level}. Won at", "; ".join(won))
