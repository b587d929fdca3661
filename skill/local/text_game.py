"""Plays by lines on stdin and stdout."""

import time

from skill.dialog.conversation import greet, respond
from skill.dialog.heard import Heard
from skill.dialog.session import Session
from skill.language.locale import Locale
from skill.language.understanding import understand
from skill.language.vocabulary import vocabulary_now
from skill.local.lines import typed_lines
from skill.local.printing import Console


def play_text(session: Session, locale: Locale, first: Heard | None, console: Console) -> None:
    session, reply = greet(session, time.time(), first)
    console.show(session, reply)
    for line in typed_lines():
        heard = understand(line, vocabulary_now(locale, session))
        session, reply = respond(session, heard, time.time())
        console.show(session, reply)
        if reply.ended:
            return
