"""The dialogue's front door: open a session, and respond to what was heard."""

from collections.abc import Sequence
from dataclasses import replace

from skill.core.commands import Intent
from skill.core.heard import Heard, Timeout
from skill.core.household import Household
from skill.core.pace import Device, Length, Sounds
from skill.core.reply import Argument, Audible, Listing, Message, Part, Player, Reply, Sound, say
from skill.core.session import Conversation, Session, Turn, tell
from skill.core.settings import Settings
from skill.dialog import greeting, menu, shelf
from skill.dialog.playing import Leave
from skill.dialog.prompting import prompt_for
from skill.dialog.router import route
from skill.games import game_named

_SEEDS = 2**63
_CALL_BY_NAME = ("hello-players", "turn-of", "is-back", "joins", "guest-joins", "renamed")


def new_session(settings: Settings, seed: int, device: Device | None = None) -> Session:
    return Session(Household(settings), Conversation(seed % _SEEDS, device=device or Device()))


def greet(session: Session, now: float, first: Heard | None = None) -> tuple[Session, Reply]:
    """The opening reply, which acts at once on what the player opened with, if anything."""
    first = None if first and first.intent is Intent.UNKNOWN else first
    session = greeting.without_the_break(session, now)
    if greeting.is_interrupted(session, now):
        session = session.popped() if session.top == Leave() else session
        return _finish(route(session, first, now) if first else tell(session, say("carry-on")))
    session, offer = greeting.offer(session, now)
    turn = route(session, first, now) if first else tell(session, *offer)
    is_brief = session.pace.length is Length.BRIEF
    welcome = say("welcome-briefly" if is_brief else "welcome")
    return _finish(turn if turn.ended else turn.after(Sound.OPENING, welcome))


def respond(session: Session, heard: Heard | Timeout, now: float) -> tuple[Session, Reply]:
    """The next session and the reply. `now` is in seconds since 1970."""
    if not isinstance(heard, Timeout):
        turn = route(session, heard, now)
    elif prompt_for(session).due_in is None:
        turn = tell(session)
    else:
        turn = game_named(session.active).time_is_up(session, now)
    is_known = isinstance(heard, Heard) and menu.is_known(session, heard, turn.session)
    after, reply = _finish(menu.arriving(session, turn))
    return after, replace(
        reply, question=(say("ask-more"),)
    ) if is_known and reply.question else reply


def announce(session: Session, *parts: Part) -> Reply:
    """A notice from a front end, followed by the open question. It changes nothing."""
    return _reply(Turn(session, parts))


def _finish(turn: Turn) -> tuple[Session, Reply]:
    turn = shelf.mentioned_once(turn)
    session = turn.session.with_conversation(replies=turn.session.conversation.replies + 1)
    return session, _reply(replace(turn, session=session))


def _reply(turn: Turn) -> Reply:
    session, prompt = turn.session, prompt_for(turn.session)
    is_muted = session.pace.sounds is Sounds.OFF
    # Covered ears hear no words, so the call back stays.
    heard = [
        p for p in turn.parts if not is_muted or not isinstance(p, Audible) or p is Sound.CALL_BACK
    ]
    parts = _named_once(heard)
    return Reply(
        parts,
        () if turn.ended else _named_once(prompt.question, parts[-1] if parts else None),
        variation=session.conversation.seed + session.conversation.replies,
        verdict=turn.verdict,
        winners=turn.winners,
        reaction=turn.reaction,
        gives_time=turn.gives_time,
        wake_after=None if turn.gives_time or turn.ended else prompt.due_in,
        ended=turn.ended,
        pace=session.pace,
        hand="taps" if session.device.is_private else None,
        erased=turn.erased,
        merged=turn.merged,
    )


def _named_once(parts: Sequence[Part], before: Part | None = None) -> tuple[Part, ...]:
    """Whoever has just been greeted by name is not called by it again."""

    def is_doubled(last: Part | None, part: Part) -> bool:
        if not (isinstance(last, Message) and isinstance(part, Message)):
            return False
        if last.id not in _CALL_BY_NAME or part.id != "to-player":
            return False
        named = last.arguments.get("players") or last.arguments["player"]
        return _who(named) == _who(part.arguments["player"])

    pairs = zip((before, *parts), parts, strict=False)
    return tuple(part for last, part in pairs if not is_doubled(last, part))


def _who(named: Argument) -> object:
    """The same for a player in their seat and outside any game."""
    if isinstance(named, Listing) and len(named.entries) == 1:
        (named,) = named.entries
    return named.name or named.seat if isinstance(named, Player) else named
