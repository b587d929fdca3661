"""Plays by voice and keys: one loop, fed by the microphone and the keyboard."""

import gc
import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread

from skill.core.commands import Intent
from skill.core.heard import Heard, Timeout
from skill.core.pace import RATES, Device, Sounds
from skill.core.prompt import Expects, Listening
from skill.core.reply import Message, Part, Reply, Sound, say
from skill.dialog.commands.enrolment import Enrolment
from skill.dialog.conversation import announce
from skill.dialog.foresight import likely_replies
from skill.dialog.prompting import listening_now, prompt_for, view
from skill.language.locale import Locale
from skill.speech.audio.devices import Microphone
from skill.speech.audio.samples import Samples
from skill.speech.hearing.ears import Captured, Ears, Habits
from skill.speech.hearing.listener import Listener, Utterance
from skill.speech.hearing.meaning import Meaning
from skill.speech.hearing.personal import PersonalRecogniser
from skill.speech.hearing.recogniser import EngineError, Recogniser
from skill.speech.models.fetching import Fetching
from skill.speech.speaking.narrator import Narrator
from skill.speech.voice_learning import Voices
from skill.system import tty
from skill.terminal.first_run import WAITS_FOR, FirstRun, Opening
from skill.terminal.home import Home
from skill.terminal.interrupting import may_interrupt
from skill.terminal.keyboard import Keyboard, Request, TypedLine, key_help
from skill.terminal.printing import Console
from skill.terminal.reminding import Reminders
from skill.terminal.stopwatch import Stopwatch
from skill.terminal.voice_events import KeyPress, VoiceEvent, pass_keys_on, read_keys
from skill.understanding.grammar import Grammar, grammar_for
from skill.understanding.tolerance import prepare, understand_loosely

_TICK, _RARELY = 0.02, 10_000
_SPOKE_OVER = 0.45  # speech that outlasts the narration by this much was a player's
_LAST_SOUND = 0.25  # seconds; speech that begins within these has waited for its turn
_MISSES_ANSWERED = 3  # after these, talk in the room only gets the listening sound


class VoiceGame:
    def __init__(
        self,
        home: Home,
        locale: Locale,
        console: Console,
        habits: Habits,
        voices: Voices,
        narrator: Narrator | None,
        fetching: Fetching,
    ) -> None:
        self.narrator = narrator
        self.microphone: Microphone | None = None
        self._home, self._locale = home, locale
        self._console, self._habits = console, habits
        self._session, self._voices = home.session, voices  # the session as last told
        self._prompt = prompt_for(self._session)
        self.events: SimpleQueue[VoiceEvent] = SimpleQueue()
        self._keyboard = Keyboard(locale, console.echo)
        self._reply, self._replied, self._pressed = Reply(()), -math.inf, -math.inf
        self._has_keys = True
        self._output = narrator.speaker.output if narrator else None
        self._ears, self._stopwatch = Ears(habits, self._output), Stopwatch()
        self._reminders, self._first_run = Reminders(), FirstRun(fetching, console)
        self._opening: Opening | None = None  # it waits while the download is asked about
        self._no_engine: EngineError | None = None  # it matters unless a download brings one
        self._is_cued = False

    def deliver(self, samples: Samples, until: float) -> None:
        self.events.put(Captured(samples, until, self._output.count if self._output else 0))

    def tell_of_stand_in(self, error: EngineError) -> None:
        self._voices.notices.append(say("engine-failed", cause=error.message))

    def play(
        self, opening: Opening, load: Callable[[], Recogniser], earlier: "VoiceGame | None" = None
    ) -> None:
        """Speaks at once, and loads the recogniser meanwhile. Ends at a change of language."""
        question = self._first_run.question(tty.is_terminal())
        if question and self.microphone and not earlier:
            self._opening = opening
            self._take(Reply((), question, wake_after=WAITS_FOR, pace=self._session.pace))
        else:
            self._open(opening)
        self._first_run.fetching.go_on()
        keys = partial(pass_keys_on, earlier.events) if earlier else read_keys
        Thread(target=keys, args=(self.events,), daemon=True).start()
        Thread(target=self._load, args=(load,), daemon=True).start()
        while not (self._reply.ended or self.is_outdated) and (self._has_keys or self.microphone):
            with suppress(Empty):
                self._handle(self.events.get(timeout=_TICK))
            self._check_devices()
            self._keep_time()
            if self._first_run.has_just_arrived():
                Thread(target=self._load, args=(load,), daemon=True).start()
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
        can_hear = self.microphone is not None
        is_early = can_hear and self._ears.listens_early
        return Device(fastest, has_clock=True, listens_early=is_early, records_voices=can_hear)

    @property
    def _listening(self) -> Listening:
        return (FirstRun.listening if self._opening else listening_now)(self._session)

    @property
    def _grammar(self) -> Grammar:
        return grammar_for(self._listening, self._locale)

    @property
    def _is_speaking(self) -> bool:
        return bool(self.narrator and self.narrator.is_speaking)

    @property
    def _spoke_until(self) -> float:
        if self._is_speaking:
            return math.inf
        return self.narrator.speaker.finished_at if self.narrator else -math.inf

    @property
    def _question_at(self) -> float:
        return self.narrator.question_at if self.narrator else self._replied

    def _open(self, opening: Opening) -> None:
        self._opening = None
        self._home.use(self._device)
        reply = self._home.greet(opening.first)
        parts = (*opening.before, *reply.parts[:2], *opening.tips, *reply.parts[2:])
        self._take(replace(reply, parts=parts))
        if self._no_engine:
            self._handle(self._no_engine)

    def _handle(self, event: VoiceEvent) -> None:
        match event:
            case Captured():
                for utterance in self._ears.hear(event, self._spoke_until, not self.events.empty()):
                    self._hear(utterance)
            case KeyPress():
                self._press(event)
            case TypedLine(text):
                self._answer(understand_loosely(text, self._listening, self._locale))
            case Listener() if self.microphone:
                self._ears.listener = event
                event.expect(self._grammar)
                self._tell_notices()
            case EngineError():
                self._ears.listener, self._no_engine = None, event
                if self._first_run.fetching.percent is None and not self._opening:
                    self._lose_microphone(say("no-engine", cause=event.message))
            case None:
                # A pipe that runs dry leaves the microphone. Ctrl-D in a terminal means stop.
                self._has_keys = False
                if tty.is_terminal() and self.microphone:
                    self._answer(Heard(Intent.STOP))

    def _hear(self, utterance: Utterance) -> None:
        heard, spoke_until = utterance.heard, self._spoke_until
        if utterance.is_ignored:
            spoke_over = utterance.ended > spoke_until + self._ears.delay + _SPOKE_OVER
            if spoke_over and not (
                self._is_cued or utterance.is_stray or self._habits.push_to_talk
            ):
                self._cue()
                self._reminders.lost_a_word()
            return
        is_early = utterance.started < spoke_until - _LAST_SOUND and not self._habits.push_to_talk
        is_lost = heard.intent is Intent.UNKNOWN
        if enrolment := self._session.find(Enrolment):
            is_its_turn = self._habits.headphones or utterance.ended > spoke_until
            if utterance.samples is not None and is_its_turn:
                self._answer(self._voices.take(utterance, enrolment))
                self._tell_notices()
        elif utterance.is_background or (is_lost and self._reminders.is_resting):
            return
        elif is_early and not self._may_interrupt(utterance):
            if utterance.started > self._question_at:  # the question was lowered for it
                self._reminders.lost_a_word()
        elif is_lost and (self._opening or (not heard.guess and self._is_only_talk(heard))):
            self._cue()
            self._reminders.lost_a_word()
        else:
            self._console.heard(utterance.text)
            self._answer(heard, utterance.started)

    def _may_interrupt(self, utterance: Utterance) -> bool:
        said, started = Meaning(utterance.text, utterance.heard), utterance.started
        is_asked = self._stopwatch.could_answer(started)
        return may_interrupt(said, self._prompt, is_asked, started > self._question_at)

    def _is_only_talk(self, heard: Heard) -> bool:
        """Round the real box, the family talks all the time."""
        is_talk = heard.is_talk or self._prompt.expects is Expects.REFEREE
        answered = 0 if is_talk else _MISSES_ANSWERED
        return self._session.conversation.misses >= answered and not self._habits.push_to_talk

    def _press(self, press: KeyPress) -> None:
        if self.narrator:
            self.narrator.hush()
        self._pressed = press.at
        if self._opening and press.key in "\r\n" and not self._keyboard.is_typing:
            self._answer(Heard(Intent.YES))
            return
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
        if self._opening:
            if opening := self._first_run.answered(self._opening, heard):
                self._open(opening)
            else:
                self._take(self._reply)
            return
        if isinstance(heard, Heard) and started is not None:
            heard = replace(heard, reaction=self._stopwatch.reaction(started))
        self._home.use(self._device)
        reply = self._home.respond(heard)
        self._reminders.follow(reply)
        if self.is_outdated:
            return
        if reply.erased or reply.merged:
            self._voices.read()
        # A buzzer is answered as briefly as can be, so that the player can speak at once.
        cue = prompt_for(self._home.session).cue
        self._stopwatch.buzzed(started if cue else None)
        is_calm = not view(self._home.session).card
        news = () if cue or reply.ended else self._first_run.news(is_calm)
        self._take(replace(reply, parts=(*reply.parts, *news)), cue)
        self._ears.pushed = time.monotonic() if cue else -math.inf

    def _take(self, reply: Reply, spoken: Reply | None = None) -> None:
        session, self._replied = self._home.session, time.monotonic()
        self._prompt = prompt_for(session)
        self._stopwatch.follow(self._prompt, reply)
        self._session, self._reply, self._is_cued = session, reply, False
        if self.narrator:
            seen = view(session)
            is_open = self.microphone and reply.question and not seen.card
            waits_openly = is_open and reply.pace.sounds is not Sounds.OFF
            cue = (Sound.LISTENING,) if waits_openly and not self._habits.push_to_talk else ()
            said = spoken or replace(reply, question=(*reply.question, *cue))
            before_the_card = len(said.question) - 1 if seen.card and not seen.is_veiled else 0
            upcoming = likely_replies(session, self._locale, time.time())
            self.narrator.say(said, upcoming, max(before_the_card, 0))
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
            self.narrator.say(Reply((), (cue,), pace=self._session.pace))

    def _notify(self, *messages: Part) -> None:
        self._home.use(self._device)
        if self._opening:
            self._take(replace(self._reply, parts=messages))
        else:
            self._take(announce(self._home.session, *messages))

    def _tell_notices(self) -> None:
        notices, self._voices.notices = self._voices.notices, []
        if notices:
            self._notify(*self._reply.parts, *notices)

    def _keep_time(self) -> None:
        now, reply = time.monotonic(), self._reply
        if self._question_at <= now:
            self._stopwatch.question_began(self._question_at)
        if self._ears.is_mid_word or self._is_speaking:
            return
        if reply.wake_after:
            waited = now - max(self._replied, self._spoke_until)
            if waited > reply.wake_after:
                self._answer(Timeout())
            elif self._prompt.is_ticking and self.narrator:
                self.narrator.count_down(reply.wake_after - waited, reply.pace)
        elif self.microphone and self.narrator and not self._keyboard.is_typing:
            quiet = now - max(self._replied, self._pressed, self._spoke_until)
            if words := self._reminders.due(quiet, self._prompt, reply.pace.is_relaxed):
                self._remind(words)

    def _remind(self, words: tuple[Message, ...]) -> None:
        reply = announce(self._home.session, *self._first_run.news(has_time=True), *words)
        self._take(replace(reply, question=()) if self._reminders.is_resting else reply)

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
        if not self.microphone:
            return
        try:
            self._voices.read()
            recogniser = PersonalRecogniser(load(), self._voices.learnt)
            self.events.put(Listener(recogniser, self._grammar))
        except EngineError as error:
            self.events.put(error)
        prepare(self._locale)  # any sooner, it would hold up the first words
        gc.freeze()  # a full collection makes the loudspeaker stutter, and the canceller lose it
        gc.set_threshold(*gc.get_threshold()[:2], _RARELY)
