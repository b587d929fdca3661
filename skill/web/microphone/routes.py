"""The requests of a page's microphone. Without the voice mode's packages, they only say so."""

import math
import time
from typing import TYPE_CHECKING, Any, NoReturn

from flask import Blueprint, Response, abort, jsonify, render_template, request

from skill.core.commands import Intent
from skill.core.reply import Message, RefusalError, say
from skill.language.locale import nearest_locale
from skill.language.wording import Wording
from skill.web.addresses import https, secure_origin
from skill.web.table.limits import RateLimit
from skill.web.table.live import LiveTable
from skill.web.table.registry import Registry
from skill.web.table.routes import HEADERS
from skill.web.table.state import digest

if TYPE_CHECKING:
    from skill.web.microphone.offer import Offer
    from skill.web.microphone.service import Hearing

REQUESTS = (200, 5)  # so many in so many seconds, from one device
LARGEST_SOUND = 64 * 1024  # two seconds
_LONGEST_CLIP, _LATEST_TIME = 300, 1e9


class MicrophoneRoutes:
    def __init__(
        self, registry: Registry, hearing: "Hearing | None", offer: "Offer | None" = None
    ) -> None:
        self._registry, self._hearing, self._offer = registry, hearing, offer
        self._requests = RateLimit(*REQUESTS, registry.clock)
        self.blueprint = routes = Blueprint("microphone", __name__, template_folder="templates")
        routes.get("/t/<int:code>/secure")(self.arrive)
        routes.get("/api/tables/<code>/microphone")(self.check)
        routes.post("/api/tables/<code>/microphone")(self.listen)
        routes.delete("/api/tables/<code>/microphone")(self.close)
        routes.post("/api/tables/<code>/microphone/voice")(self.note_voice)
        routes.app_context_processor(lambda: {"https": https(), "secure_origin": secure_origin})
        routes.after_request(_with_headers)

    def arrive(self, code: int) -> str:
        """A browser keeps what it stores for HTTP and HTTPS apart, so a seat is carried over."""
        return render_template("microphone-arrival.html", code=code)

    def check(self, code: str) -> Response:
        """Asked before the browser asks the player for anything."""
        live, _ = self._seated(code)
        if self._offer:
            self._offer.make(live.table.locale)
        try:
            self._service().check(live)
        except RefusalError as refusal:
            _cannot_listen(refusal)
        return jsonify()

    def listen(self, code: str) -> Response:
        """The body is 16-bit sound at 16 kHz, in whole frames. Without any, it only asks."""
        (live, owner), now, hearing = self._seated(code), time.monotonic(), self._service()
        from skill.speech.phones.phone import Asked, Chunk
        from skill.speech.phones.track import TooFastError, samples_of

        if (request.content_length or 0) > LARGEST_SOUND or len(request.data) > LARGEST_SOUND:
            cause = f"The sound is over {LARGEST_SOUND // 1024} KB.\n"
            return Response(cause, 413, mimetype="text/plain")
        if (samples := samples_of(request.data)) is None:
            abort(400, "The sound must be whole frames of 256 samples.")
        prompt = request.args.get("prompt", type=int)
        chunk = Chunk(
            samples,
            _seconds("at") if len(samples) else 0,
            _seconds("sent"),
            None if prompt is None else Asked(prompt, _seconds("began")),
            is_last="last" in request.args,
            is_pushed="pushed" in request.args,
        )
        try:
            status = hearing.add(live, owner, chunk, now)
        except RefusalError as refusal:
            _cannot_listen(refusal)
        except TooFastError:
            abort(429, "Sound is coming faster than it can be spoken.")
        if status is None:
            return jsonify(isReady=False)
        word: dict[str, Any] | None = None
        if last := status.last_word:
            is_missed = last.heard.intent is Intent.UNKNOWN
            word = {"id": status.words, "text": last.text, "isMissed": is_missed}
        return jsonify(isReady=True, isBusy=status.is_busy, word=word)

    def close(self, code: str) -> Response:
        live, owner = self._admitted(code)
        self._service().room_of(live).close(owner)
        live.note_microphone(owner, False)
        return jsonify()

    def note_voice(self, code: str) -> Response:
        """This device speaks for the game, for so many seconds from now."""
        (live, owner), seconds = self._admitted(code), min(_seconds("seconds"), _LONGEST_CLIP)
        if self._hearing:
            self._hearing.room_of(live).note_voice(owner, max(seconds, 0), time.monotonic())
        return jsonify()

    def _service(self) -> "Hearing":
        return self._hearing or _cannot_listen(RefusalError(say("voice-mode-missing")))

    def _admitted(self, code: str) -> tuple[LiveTable, str]:
        """A wrong code and a wrong token get one answer, so that codes cannot be guessed here."""
        owner = digest(request.headers.get("Authorization", "").removeprefix("Bearer "))
        live = self._registry.find(code)
        if live is None or not live.table.admits(owner):
            _refuse(401, say("mic-join-first"))
        if self._requests.is_reached(owner):
            _refuse(429, say("ui-busy"))
        self._requests.count(owner)
        return live, owner

    def _seated(self, code: str) -> tuple[LiveTable, str]:
        live, owner = self._admitted(code)
        if live.table.seat_of(owner) is None:
            _refuse(401, say("mic-join-first"))
        return live, owner


def _with_headers(response: Response) -> Response:
    response.headers.update({**HEADERS, "Cache-Control": "no-store"})
    return response


def _seconds(name: str) -> float:
    seconds = request.args.get(name, math.nan, type=float)
    return seconds if abs(seconds) < _LATEST_TIME else abort(400, f"{name} must be in seconds.")


def _cannot_listen(refusal: RefusalError) -> NoReturn:
    _refuse(503, say("mic-cannot-listen", cause=refusal.message))


def _refuse(status: int, message: Message) -> NoReturn:
    abort(status, Wording(nearest_locale(request.args.get("lang"))).text([message]))
