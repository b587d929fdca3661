"""Collects the words of "learn my voice", and keeps what was derived from them."""

from pathlib import Path

from skill.core.commands import Intent
from skill.core.heard import Heard
from skill.core.reply import Message, say
from skill.dialog.commands.enrolment import Enrolment, phrase
from skill.language.locale import Locale
from skill.language.wording import Wording
from skill.speech.hearing.learnt_voice import LearntVoice, UnreadableVoiceError, read_voice
from skill.speech.hearing.listener import Utterance
from skill.speech.hearing.voiceprint import Print, print_of
from skill.system import folders

MOST_VOICES = 16  # the latest are listened for, since each takes its time; the others are kept


class Voices:
    def __init__(self, data_dir: Path, locale: Locale) -> None:
        self._data_dir, self._locale = data_dir, locale
        self._takes: list[tuple[str, Print]] = []
        self.learnt: dict[str, LearntVoice] = {}  # by file name
        self._unreadable = set[str]()
        self.notices: list[Message] = []  # still to be told

    def read(self) -> None:
        self.learnt.clear()
        files = folders.voice_files(self._data_dir, language=self._locale.language)
        for path in sorted(files, key=lambda one: one.stat().st_mtime)[-MOST_VOICES:]:
            try:
                self.learnt[path.name] = read_voice(path)
            except UnreadableVoiceError:
                self._unreadable.add(path.name)
                self.notices.append(say("voice-unreadable", file=path.name))

    def take(self, utterance: Utterance, enrolment: Enrolment) -> Heard:
        """Whatever was said is the word that was asked for, unless it is clearly a way out."""
        prompt, heard = enrolment.prompts[enrolment.done], utterance.heard
        if heard.intent is Intent.CANCEL and prompt != "stop":
            return heard
        one = None if utterance.samples is None else print_of(utterance.samples)
        if one is None:
            return Heard(Intent.UNKNOWN)
        self._takes[enrolment.done :] = [(Wording(self._locale).text([phrase(prompt)]), one)]
        if len(self._takes) == len(enrolment.prompts):
            self._keep(folders.voice_file(self._data_dir, enrolment.key, self._locale.language))
        return Heard(Intent.TAKE)

    def _keep(self, path: Path) -> None:
        """Phrases that were learnt before, and not again now, stay."""
        new = {text for text, _ in self._takes}
        before = self.learnt.get(path.name) if path.exists() else None  # or it was forgotten
        kept = [take for take in before.takes if take[0] not in new] if before else []
        voice = self.learnt[path.name] = LearntVoice([*kept, *self._takes])
        self._takes = []
        if path.name in self._unreadable:
            self.notices.append(say("voice-unreadable", file=path.name))
            return
        try:
            voice.save(path)
            if len(self.learnt) > MOST_VOICES:
                self.read()
                self.notices.append(say("voices-full", most=MOST_VOICES))
        except OSError:
            self.notices.append(say("save-failed"))
