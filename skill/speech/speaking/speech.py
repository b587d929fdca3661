"""A phrase's sound: from the cache, else the chosen voice, else espeak-ng."""

from collections.abc import Callable
from pathlib import Path

from skill.core.reply import Reply
from skill.language.locale import Locale
from skill.speech.audio.samples import (
    FULL_SCALE,
    SPEAKING_RATE,
    Samples,
    from_floats,
    level,
    trimmed,
)
from skill.speech.speaking.cache import PassingCache, SpeechCache
from skill.speech.speaking.phrasing import Phrase, Piece, phrases_of
from skill.speech.speaking.voices import GTTS, EspeakVoice, Voice, VoiceError, voice_named
from skill.system import folders

_LEVEL = -20  # so that voices of different languages are equally loud


class Speech:
    def __init__(
        self, voice: str, data_dir: Path, on_failure: Callable[[VoiceError], None]
    ) -> None:
        self.voice = voice_named(voice, data_dir)
        self.has_failed = False  # after that, only its cached phrases are used
        self._floor = EspeakVoice()
        self._cache = SpeechCache(folders.speech_cache(data_dir))
        self._names = PassingCache()
        self._on_failure = on_failure

    def phrases(self, reply: Reply, locale: Locale) -> list[Piece]:
        return phrases_of(reply, locale, numbers_apart=self.voice.name == GTTS)

    def is_ready(self, phrase: Phrase) -> bool:
        voice_id = self.voice.id_for(phrase.locale) or self._floor.id_for(phrase.locale)
        return self._cache_of(phrase).has(voice_id, phrase.text)

    def samples(self, phrase: Phrase) -> Samples:
        if voice_id := self.voice.id_for(phrase.locale):
            try:
                samples = self._from(self.voice, voice_id, phrase, may_make=not self.has_failed)
                if samples is not None:
                    return samples
            except VoiceError as error:
                was_known, self.has_failed = self.has_failed, True
                if not was_known:
                    self._on_failure(error)
        floor = self._from(self._floor, self._floor.id_for(phrase.locale), phrase, may_make=True)
        assert floor is not None
        return floor

    def _cache_of(self, phrase: Phrase) -> SpeechCache | PassingCache:
        return self._names if phrase.is_personal else self._cache

    def _from(self, voice: Voice, voice_id: str, phrase: Phrase, may_make: bool) -> Samples | None:
        samples = self._cache_of(phrase).get(voice_id, phrase.text)
        if samples is None and may_make:
            samples = trimmed(voice.synthesise(phrase.text, phrase.locale), SPEAKING_RATE)
            if len(samples):
                samples = from_floats(samples / FULL_SCALE * 10 ** ((_LEVEL - level(samples)) / 20))
            self._cache_of(phrase).put(voice_id, phrase.text, samples)
        return samples
