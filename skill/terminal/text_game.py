"""Plays by lines on stdin and stdout, or by single keys."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import takewhile

from skill.core.heard import Heard
from skill.core.reply import Reply
from skill.dialog.conversation import announce
from skill.dialog.prompting import heard_now
from skill.language.locale import Locale
from skill.system import tty
from skill.system.lines import typed_lines
from skill.terminal.home import Home
from skill.terminal.keyboard import Keyboard, Request, TypedLine, key_help
from skill.terminal.printing import Console


def play_text(
    home: Home,
    locale: Locale,
    first: Heard | None,
    console: Console,
    by_keys: bool = False,
    sound: Callable[[Reply], None] | None = None,
) -> None:
    def show(reply: Reply) -> None:
        console.show(home.session, reply)
        if sound:
            sound(reply)

    with tty.single_keys() if by_keys else nullcontext():
        show(home.greet(first))
        inputs = _keys(home, locale, console) if by_keys else map(TypedLine, typed_lines())
        for given in inputs:
            session = home.session
            if isinstance(given, TypedLine):
                given = heard_now(given.text, locale, session)
            if isinstance(given, Heard):
                reply = home.respond(given)
                console.locale = locale = home.locale(locale)
                show(reply)
                if reply.ended:
                    return
            elif given is Request.KEY_HELP:
                show(announce(session, *key_help(session)))


def _keys(
    home: Home, locale: Locale, console: Console
) -> Iterator[Heard | TypedLine | Request | None]:
    keyboard = Keyboard(locale, console.echo)
    for key in takewhile(tty.END_OF_INPUT.__ne__, tty.pressed_keys()):
        if console.locale != locale:
            locale, keyboard = console.locale, Keyboard(console.locale, console.echo)
        yield keyboard.press(key, home.session)
