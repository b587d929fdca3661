"""Plays by voice and keys: one loop, fed by the microphone and the keyboard."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread

from skill.core.commands import Intent
from skill.core.heard import Heard, Timeout
from skill.core.pace import RATES, Device, Sounds
from skill.core.prompt import Expects
from skill.core.reply import Message, Part, Reply, Sound, say
from skill.dialog.commands.enrolment import Enrolment
from skill.dialog.conversation import announce
from skill.dialog.foresight import likely_replies
from skill.dialog.prompting import heard_now, listening_now, prompt_for, view
from skill.language.locale import Locale
from skill.speech.audio.devices import Microphone
from skill.speech.audio.samples import Samples
from skill.speech.hearing.listener import Listener, Utterance
from skill.speech.hearing.personal import PersonalRecogniser
from skill.speech.hearing.recogniser import EngineError, Recogniser
from skill.speech.speaking.narrator import Narrator
from skill.speech.voice_learning import Voices
from skill.system import tty
from skill.terminal.ears import Ears, Habits
from skill.terminal.home import Home
from skill.terminal.keyboard import Keyboard, Request, TypedLine, key_help
from skill.terminal.printing import Console
from skill.terminal.stopwatch import Stopwatch
from skill.terminal.voice_events import Captured, KeyPress, VoiceEvent, pass_keys_on, read_keys
from skill.understanding.grammar import Grammar, grammar_for
from skill.understanding.tolerance import prepare

_TICK = 0.02
_SPOKE_OVER = 0.45  # speech that outlasts the narration by this much was a player's
_MISSES_ANSWERED = 3  # after these, talk in the room only gets the listening sound


class VoiceGame:
    def __init__(
        self, home: Home, locale: Locale, console: Console, habits: Habits, voices: Voices
    ) -> None:
        self.narrator: Narrator | None = None
        self.microphone: Microphone | None = None
        self._home, self._locale = home, locale
        self._console, self._habits = console, habits
        self._session, self._voices = home.session, voices  # the session as last told
        self._prompt = prompt_for(self._session)
        self.events: SimpleQueue[VoiceEvent] = SimpleQueue()
        self._keyboard = Keyboard(locale, console.echo)
        self._reply, self._replied = Reply(()), -math.inf
        self._has_keys = True
        self._ears, self._stopwatch = Ears(habits), Stopwatch()
        self._is_cued = False

    def deliver(self, samples: Samples, until: float) -> None:
        if self._ears.listener:
            self.events.put(Captured(samples, until))
        else:
            self._ears.unheard.append(Captured(samples, until))

    def tell_of_stand_in(self, error: EngineError) -> None:
        self._voices.notices.append(say("engine-failed", cause=error.message))

    def play(
        self,
        first: Heard | None,
        load: Callable[[], Recogniser] | None,
        tips: Iterable[Message],
        earlier: "VoiceGame | None" = None,
    ) -> None:
        """Speaks at once, and loads the recogniser meanwhile. Ends at a change of language."""
        self._home.use(self._device)
        reply = self._home.greet(first)
        if tips := tuple(tips):
            reply = replace(reply, parts=(*reply.parts[:2], *tips, *reply.parts[2:]))
        self._take(reply)
        keys = partial(pass_keys_on, earlier.events) if earlier else read_keys
        Thread(target=keys, args=(self.events,), daemon=True).start()
        if load:
            Thread(target=self._load, args=(load,), daemon=True).start()
        while not (self._reply.ended or self.is_outdated) and (self._has_keys or self.microphone):
            try:
                self._handle(self.events.get(timeout=_TICK))
            except Empty:
                self._check_devices()
            self._keep_time()
        if self._reply.ended and self.narrator:
            self.narrator.wait()

    @property
    def is_outdated(self) -> bool:
        """Whether the players have asked for another language than it hears and speaks."""
        return self._home.locale(self._locale) != self._locale

    def close(self) -> None:
        for device in (self.microphone, self.narrator):
            if device:
                device.close()

    @property
    def _device(self) -> Device:
        fastest = RATES[-1] if self.narrator else None
        return Device(fastest, has_clock=True, records_voices=self.microphone is not None)

    @property
    def _grammar(self) -> Grammar:
        return grammar_for(listening_now(self._session), self._locale)

    @property
    def _is_speaking(self) -> bool:
        return bool(self.narrator and self.narrator.is_speaking)

    @property
    def _spoke_until(self) -> float:
        if self._is_speaking:
            return math.inf
        return self.narrator.speaker.finished_at if self.narrator else -math.inf

    def _handle(self, event: VoiceEvent) -> None:
        match event:
            case Captured():
                self._listen(event)
                self._check_devices()
            case KeyPress():
                self._press(event)
            case TypedLine(text):
                self._answer(heard_now(text, self._locale, self._session))
            case Listener():
                self._ears.listener = event
                event.expect(self._grammar)
                while self._ears.unheard:
                    self._listen(self._ears.unheard.popleft())
                self._tell_notices()
            case EngineError():
                self._lose_microphone(say("no-engine", cause=event.message))
            case None:
                # A pipe that runs dry leaves the microphone. Ctrl-D in a terminal means stop.
                self._has_keys = False
                if tty.is_terminal() and self.microphone:
                    self._answer(Heard(Intent.STOP))

    def _listen(self, sound: Captured) -> None:
        for utterance in self._ears.hear(sound, self._spoke_until, not self.events.empty()):
            self._hear(utterance)

    def _hear(self, utterance: Utterance) -> None:
        if utterance.is_ignored:
            spoke_over = utterance.ended > self._spoke_until + _SPOKE_OVER
            if spoke_over and not self._is_cued and not self._habits.push_to_talk:
                self._cue()
            return
        if enrolment := self._session.find(Enrolment):
            self._answer(self._voices.take(utterance, enrolment))
            self._tell_notices()
            return
        if utterance.heard.intent is Intent.UNKNOWN:
            if self._is_speaking:
                return
            # Round the real box, the family talks all the time.
            answered = 0 if self._prompt.expects is Expects.REFEREE else _MISSES_ANSWERED
            if self._session.conversation.misses >= answered and not self._habits.push_to_talk:
                self._cue()
                return
        self._console.heard(utterance.text)
        self._answer(utterance.heard, utterance.started)

    def _press(self, press: KeyPress) -> None:
        if self.narrator:
            self.narrator.hush()
        meaning = self._keyboard.press(press.key, self._session)
        if meaning is Request.KEY_HELP:
            self._notify(*key_help(self._session))
        elif meaning is Request.TALK:
            self._ears.pushed = press.at
            self._cue()
        elif isinstance(meaning, Heard):
            self._answer(meaning, press.at)
        elif isinstance(meaning, TypedLine):
            self._handle(meaning)

    def _answer(self, heard: Heard | Timeout, started: float | None = None) -> None:
        if isinstance(heard, Heard) and started is not None:
            heard = replace(heard, reaction=self._stopwatch.reaction(started))
        reply = self._home.respond(heard)
        if self.is_outdated:
            return
        if reply.erased or reply.merged:
            self._voices.read()
        # A buzzer is answered as briefly as can be, so that the player can speak at once.
        cue = prompt_for(self._home.session).cue
        self._stopwatch.buzzed(started if cue else None)
        self._take(reply, cue)
        self._ears.pushed = time.monotonic() if cue else -math.inf

    def _take(self, reply: Reply, spoken: Reply | None = None) -> None:
        session, self._replied = self._home.session, time.monotonic()
        self._prompt = prompt_for(session)
        self._stopwatch.follow(self._prompt, reply)
        self._session, self._reply, self._is_cued = session, reply, False
        if self.narrator:
            waits_openly = self.microphone and not view(session).card and not reply.ended
            waits_openly = waits_openly and reply.pace.sounds is not Sounds.OFF
            cue = (Sound.LISTENING,) if waits_openly and not self._habits.push_to_talk else ()
            said = spoken or replace(reply, question=(*reply.question, *cue))
            self.narrator.say(said, likely_replies(session, self._locale, time.time()))
        self._console.show(session, reply)
        if self._ears.listener:
            try:
                self._ears.listener.expect(self._grammar)
            except EngineError as error:
                self.events.put(error)

    def _cue(self) -> None:
        self._is_cued = True
        if self.narrator:
            is_muted = self._session.pace.sounds is Sounds.OFF
            cue = say("listening") if is_muted else Sound.LISTENING
            self.narrator.say(Reply((cue,), pace=self._session.pace))

    def _notify(self, *messages: Part) -> None:
        self._home.use(self._device)
        self._take(announce(self._home.session, *messages))

    def _tell_notices(self) -> None:
        notices, self._voices.notices = self._voices.notices, []
        if notices:
            self._notify(*self._reply.parts, *notices)

    def _keep_time(self) -> None:
        if not self._is_speaking:
            self._stopwatch.fell_silent(self._spoke_until if self.narrator else time.monotonic())
        if not self._reply.wake_after or self._ears.is_mid_word:
            return
        waited = time.monotonic() - max(self._replied, self._spoke_until)
        if waited > self._reply.wake_after:
            self._answer(Timeout())
        elif self._prompt.is_ticking and self.narrator:
            self.narrator.count_down(self._reply.wake_after - waited, self._reply.pace)

    def _check_devices(self) -> None:
        lost = []
        if self.narrator and self.narrator.speaker.has_vanished:
            narrator, self.narrator = self.narrator, None
            narrator.close()
            self._console.must_print()
            lost.append(say("speaker-lost"))
        if self.microphone and self.microphone.has_vanished:
            self._lose_microphone(*lost, say("microphone-lost"))
        elif lost:
            self._notify(*lost)

    def _lose_microphone(self, *why: Message) -> None:
        if self.microphone:
            self.microphone.close()
        self.microphone = self._ears.listener = None
        self._notify(*why, *(key_help(self._session) if tty.is_terminal() else ()))

    def _load(self, load: Callable[[], Recogniser]) -> None:
        try:
            self._voices.read()
            recogniser = PersonalRecogniser(load(), self._voices.learnt)
            self.events.put(Listener(recogniser, self._grammar))
        except EngineError as error:
            self.events.put(error)
        prepare(self._locale)  # any sooner, it would hold up the first words
