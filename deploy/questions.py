"""Asks for what neither a flag nor an earlier run has settled. It needs a terminal."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from deploy.choices import REGIONS, home_address
from deploy.voice import DeployError, Voice
from skill.language.folding import key_of
from skill.language.locale import Locale, all_locales

_Answer = TypeVar("_Answer")


class Questions:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self.has_asked = False

    def language(self) -> Locale:
        usual = self._voice.locale
        locales = sorted(all_locales(), key=lambda one: one != usual)
        names = [one.data("deploy")["language"] for one in locales]
        return locales[self._choose("which-language", names)]

    def is_at_home(self) -> bool:
        return self._choose("where", [self._voice.text(one) for one in ("on-aws", "at-home")]) == 1

    def address(self) -> str:
        self._voice.say("which-address")
        return self._ask(home_address)

    def region(self) -> str:
        is_american = self._voice.locale.tag == "en-US" and self.agrees("in-america")
        return REGIONS[1] if is_american else REGIONS[0]

    def keys(self) -> tuple[str, str]:
        key_id = self._ask(self._filled, self._voice.text("key-id"))
        return key_id, self._ask(self._filled, self._voice.text("key-secret"), is_secret=True)

    def agrees(self, question: str) -> bool:
        return self._choose(question, [self._voice.text("yes"), self._voice.text("no")]) == 0

    def _choose(self, question: str, labels: Sequence[str]) -> int:
        """By its number, by the start of its label, or with Enter for the first."""

        def chosen(typed: str) -> int:
            key = key_of(typed) if typed.strip() else "1"
            for index, label in enumerate(labels):
                if key and (key == str(index + 1) or key_of(label).startswith(key)):
                    return index
            raise DeployError("type-a-number", most=len(labels))

        print()
        self._voice.say(question)
        for number, label in enumerate(labels, start=1):
            print(f"  {number}. {label}")
        return self._ask(chosen, self._voice.text("number"))

    def _ask(
        self, read: Callable[[str], _Answer], prompt: str = ">", is_secret: bool = False
    ) -> _Answer:
        self.has_asked = True
        while True:
            typed = click.prompt(prompt, "", is_secret, prompt_suffix=" ", show_default=False)
            try:
                return read(typed)
            except DeployError as error:
                self._voice.complain(error)

    @staticmethod
    def _filled(typed: str) -> str:
        key = typed.strip().strip("\"'")
        if not (key and key.isascii() and key.isprintable()) or " " in key:
            raise DeployError("paste-a-key")
        return key
