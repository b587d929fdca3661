"""The ask-sdk-core handlers. They hold no rule and no sentence."""

import logging
import secrets
import time
import traceback

from ask_sdk_core.dispatch_components import AbstractExceptionHandler, AbstractRequestHandler
from ask_sdk_core.handler_input import HandlerInput
from ask_sdk_model import IntentRequest, LaunchRequest, Response

from skill.alexa import ssml
from skill.alexa.hearing import hear
from skill.alexa.intents import group_of
from skill.dialog.codec import DamagedStateError, dump_session, load_session
from skill.dialog.conversation import announce, greet, new_session, respond
from skill.dialog.heard import Heard
from skill.dialog.reply import Reply, say
from skill.dialog.session import Session
from skill.dialog.settings import Settings
from skill.language.item_words import other_languages
from skill.language.locale import Locale, nearest_locale
from skill.language.vocabulary import vocabulary_now

# One string: the SDK walks every nested value on every turn.
STATE_ATTRIBUTE = "geistesblitz"
_log = logging.getLogger(__name__)


class ConversationHandler(AbstractRequestHandler):
    """Any intent can arrive in any state, so one handler passes them all to the dialogue."""

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return isinstance(handler_input.request_envelope.request, LaunchRequest | IntentRequest)

    def handle(self, handler_input: HandlerInput) -> Response:
        locale, now = _locale(handler_input), time.time()
        try:
            stored = _stored_session(handler_input, locale)
        except DamagedStateError:
            session = _fresh_session(locale)
            reply = announce(session, say("state-lost"))
            if _is_stop(handler_input):
                session, reply = respond(session, _heard(handler_input, session, locale), now)
            return _answer(handler_input, session, reply, locale)
        session = stored or _fresh_session(locale)
        if isinstance(handler_input.request_envelope.request, LaunchRequest):
            session, reply = greet(session, now)
        elif stored is None:
            session, reply = greet(session, now, _heard(handler_input, session, locale))
        else:
            session, reply = respond(session, _heard(handler_input, session, locale), now)
        return _answer(handler_input, session, reply, locale)


class SilentHandler(AbstractRequestHandler):
    """The end of a session, and every other request that must get no speech."""

    def can_handle(self, handler_input: HandlerInput) -> bool:
        return True

    def handle(self, handler_input: HandlerInput) -> Response:
        return Response()


class ApologyHandler(AbstractExceptionHandler):
    """Says sorry and asks again, from the state as it came in."""

    def can_handle(self, handler_input: HandlerInput, exception: Exception) -> bool:
        return True

    def handle(self, handler_input: HandlerInput, exception: Exception) -> Response:
        # The exception's own text could hold a player's words, so only its place is logged.
        where = "".join(traceback.format_tb(exception.__traceback__))
        _log.error("A turn failed with %s\n%s", type(exception).__name__, where)
        locale = _locale(handler_input)
        if _is_stop(handler_input):
            return _answer(handler_input, None, Reply((say("goodbye"),), ended=True), locale)
        try:
            session = _stored_session(handler_input, locale) or _fresh_session(locale)
            return _answer(handler_input, session, announce(session, say("apology")), locale)
        except Exception:
            # Even the question cannot be put. The attributes go back as they came.
            reply = Reply((say("apology"),), (say("ask-menu"),))
            return _answer(handler_input, None, reply, locale)


def _locale(handler_input: HandlerInput) -> Locale:
    request = handler_input.request_envelope.request
    return nearest_locale(request.locale if request else None)


def _is_stop(handler_input: HandlerInput) -> bool:
    intent = getattr(handler_input.request_envelope.request, "intent", None)
    return bool(intent and group_of(intent.name or "") == "stop")


def _heard(handler_input: HandlerInput, session: Session, locale: Locale) -> Heard:
    intent = getattr(handler_input.request_envelope.request, "intent", None)
    return hear(intent, vocabulary_now(locale, session), session.running is not None)


def _fresh_session(locale: Locale) -> Session:
    return new_session(Settings(locale.language, locale.default_foreign), secrets.randbits(48))


def _stored_session(handler_input: HandlerInput, locale: Locale) -> Session | None:
    envelope_session = handler_input.request_envelope.session
    attributes = envelope_session.attributes if envelope_session else None
    if not attributes:
        return None
    session = load_session(attributes.get(STATE_ATTRIBUTE))
    for settings in (session.settings, session.current):
        if settings.home != locale.language or settings.foreign not in other_languages(locale):
            raise DamagedStateError("the session is in another language")
    return session


def _answer(
    handler_input: HandlerInput, session: Session | None, reply: Reply, locale: Locale
) -> Response:
    speech, reprompt = ssml.speech(reply, locale), ssml.reprompt(reply, locale)
    builder = handler_input.response_builder.speak(speech)
    if reprompt:
        builder.ask(reprompt)
    # Last, so that an error above leaves the game as it was.
    if session and handler_input.request_envelope.session:
        attributes: dict[str, object] = {STATE_ATTRIBUTE: dump_session(session)}
        handler_input.attributes_manager.session_attributes = attributes
    return builder.set_should_end_session(reply.ended).response
