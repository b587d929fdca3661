"""Plays by lines on stdin and stdout."""

import time
from collections.abc import Callable

from skill.dialog.conversation import greet, respond
from skill.dialog.heard import Heard
from skill.dialog.reply import Reply
from skill.dialog.session import Session
from skill.language.locale import Locale
from skill.language.understanding import understand
from skill.language.vocabulary import vocabulary_for
from skill.local.lines import typed_lines

Show = Callable[[Session, Reply, Locale], None]


def play_text(session: Session, locale: Locale, first: Heard | None, show: Show) -> None:
    session, reply = greet(session, time.time(), first)
    show(session, reply, locale)
    for line in typed_lines():
        heard = understand(line, vocabulary_for(locale, session.current))
        session, reply = respond(session, heard, time.time())
        show(session, reply, locale)
        if reply.ended:
            return
