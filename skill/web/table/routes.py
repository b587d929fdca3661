"""The table's pages and the requests that they make."""

import re
import secrets
from threading import BoundedSemaphore
from typing import Any, NoReturn

import segno
from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from skill import pictures
from skill.core.reply import Argument, LanguageName, RefusalError, say
from skill.language.locale import Locale, all_locales, nearest_locale
from skill.language.wording import BY_HAND, Wording
from skill.web.addresses import link_origin, scan_origin
from skill.web.table import taps
from skill.web.table.identity import HouseholdCode
from skill.web.table.limits import RateLimit
from skill.web.table.live import LiveTable, OpenElsewhereError
from skill.web.table.registry import MOST_TABLES, Registry
from skill.web.table.screen import Screen
from skill.web.table.state import Table, digest

THREADS, MOST_WAITING = 256, 216  # so that some threads are always free for taps and new pages
# So many in so many seconds: wrong codes, and new tables and seats, by address; requests by seat.
GUESSES, NEWCOMERS, REQUESTS = (10, 60), (300, 60), (200, 5)
_LARGEST_REQUEST = 2048
_PHONE_SECONDS = 400 * 86_400  # the longest that browsers allow; each join renews it
_OWN_TOKEN = re.compile(r"[\w-]{32,64}", re.ASCII)
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; media-src blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class TableRoutes:
    def __init__(self, registry: Registry, lan_address: str | None) -> None:
        self._registry, self._lan_address = registry, lan_address
        self._guesses = RateLimit(*GUESSES, registry.clock)
        self._newcomers = RateLimit(*NEWCOMERS, registry.clock)
        self._requests = RateLimit(*REQUESTS, registry.clock)
        self.household_code = HouseholdCode(registry.clock)
        self._waiting = BoundedSemaphore(MOST_WAITING)
        self.blueprint = routes = Blueprint("table", __name__, "static", "/static", "templates")
        routes.get("/")(self.home)
        routes.get("/t", endpoint="no_code", strict_slashes=False)(lambda: redirect("/"))
        routes.get("/t/<code>")(self.page)
        routes.get("/t/<code>/")(self.mistyped)
        routes.get("/<int:code>", strict_slashes=False)(self.mistyped)
        routes.get("/t/<code>/qr.svg")(self.qr_code)
        routes.post("/api/tables")(self.create)
        routes.post("/api/tables/<code>/seats")(self.join)
        routes.post("/api/tables/<code>/stages")(self.show_stage)
        routes.get("/api/tables/<code>")(self.poll)
        routes.get("/api/tables/<code>/clips/<int:number>")(self.clip)
        routes.post("/api/tables/<code>/actions")(self.act)
        routes.after_request(_with_headers)

    def home(self) -> AnyResponse | str:
        if code := "".join(filter(str.isalnum, request.args.get("code", "")))[:20]:
            return redirect(f"/t/{code}?lang={_asked_locale().tag}")
        return _home_page("ui-no-code" if "code" in request.args else None)

    def mistyped(self, code: str | int) -> AnyResponse:
        return redirect(url_for(".page", code=code))

    def page(self, code: str) -> tuple[str, int]:
        live = self._registry.find(code)
        if self._guesses.is_reached(_address()) and not (live and _has_pass(live.table)):
            return _home_page("ui-too-many-guesses", code), 429
        if live is None:
            self._guesses.count(_address())
            return _home_page("ui-no-table", code), 404
        has_voice = self._registry.voice is not None
        return _page(
            "table.html",
            live.table.locale,
            code=code,
            invite=f"{link_origin(self._lan_address)}/t/{code}",
            address=scan_origin(self._lan_address).partition("//")[2],
            has_voice=has_voice,
        ), 200

    def qr_code(self, code: str) -> Response:
        picture = segno.make_qr(f"{scan_origin(self._lan_address)}/t/{code[:20]}").svg_inline(
            scale=6, light="#fff", omitsize=True
        )
        return Response(
            picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"'),
            mimetype="image/svg+xml",
        )

    def create(self) -> Response:
        _spend(self._newcomers, _address())
        locale, token = nearest_locale(str(_body().get("lang"))), secrets.token_urlsafe(24)
        if (live := self._registry.create(locale, digest(token))) is None:
            _refuse(503, "ui-no-room", most=MOST_TABLES)
        return _with_pass(jsonify(code=live.table.code, token=token), live.table, token)

    def join(self, code: str) -> Response:
        _spend(self._newcomers, _address())
        # A page that brings a token of its own can ask again when an answer gets lost.
        live, is_own = self._table(code), _OWN_TOKEN.fullmatch(_token())
        token = _token() if is_own or self._owner(live) else secrets.token_urlsafe(24)
        phone = request.cookies.get("phone", "")
        phone = phone if _OWN_TOKEN.fullmatch(phone) else secrets.token_urlsafe(24)
        try:
            live.join(digest(token), _body().get("name"), digest(phone))
        except RefusalError as refusal:
            _tell_refusal(live, refusal)
        response = _with_pass(jsonify(token=token), live.table, token)
        # A cookie, since a browser keeps that across HTTP and HTTPS, and for longer than storage.
        response.set_cookie(
            "phone", phone, _PHONE_SECONDS, path="/api/tables", httponly=True, samesite="Strict"
        )
        return response

    def show_stage(self, code: str) -> Response:
        """A device that takes no seat is sent what the whole room may know."""
        _spend(self._newcomers, _address())
        _body()
        live = self._table(code)
        token = _token() if self._owner(live) else secrets.token_urlsafe(24)
        live.show_stage(digest(token))
        return _with_pass(jsonify(token=token), live.table, token)

    def poll(self, code: str) -> Response:
        live, owner = self._seated(code)
        is_same_server = request.args.get("epoch") == live.epoch
        version, heard = (
            request.args.get(name, type=int) if is_same_server else None
            for name in ("version", "heard")
        )
        if not self._waiting.acquire(blocking=False):
            _refuse(503, "ui-busy")
        try:
            moment = live.wait(
                owner, version, request.environ.get("geistesblitz.has_hung_up", bool)
            )
        except OpenElsewhereError:
            _refuse(409, "ui-elsewhere")
        finally:
            self._waiting.release()
        if not moment.table.admits(owner):
            _refuse(401, "ui-no-seat")
        return jsonify(epoch=live.epoch, **Screen(moment, owner).as_json(heard))

    def clip(self, code: str, number: int) -> Response:
        live, owner = self._seated(code)
        return Response(live.clip(number, owner) or abort(404), mimetype="audio/wav")

    def act(self, code: str) -> Response:
        arrived = self._registry.clock.now()  # waiting for the store is not the player's time
        (live, owner), body = self._seated(code), _body()
        is_claim = (body.get("kind"), body.get("id")) == ("command", "claim")
        if not is_claim and not taps.is_allowed(live.table, owner, body):
            _refuse(403, "ui-host-only")
        try:
            if is_claim:
                self.household_code.check(body.get("value"), _address())
                return jsonify(version=live.claim(owner))
            return jsonify(version=live.tap(owner, body, arrived))
        except RefusalError as refusal:
            _tell_refusal(live, refusal)

    def _table(self, code: str) -> LiveTable:
        """Whoever has a seat is not held up by others' guesses from the same address."""
        live = self._registry.find(code)
        if live and self._owner(live):
            return live
        if self._guesses.is_reached(_address()):
            _refuse(429, "ui-too-many-guesses")
        if live is None:
            self._guesses.count(_address())
            _refuse(404, "ui-no-table")
        return live

    def _owner(self, live: LiveTable) -> str | None:
        owner = digest(_token())
        return owner if live.table.admits(owner) else None

    def _seated(self, code: str) -> tuple[LiveTable, str]:
        live = self._table(code)
        if (owner := self._owner(live)) is None:
            _refuse(401, "ui-no-seat")
        _spend(self._requests, owner)
        return live, owner


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _address() -> str:
    return request.remote_addr or ""


def _token() -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _body() -> dict[str, Any]:
    """Only as JSON, which no other site's form can send."""
    if (request.content_length or 0) > _LARGEST_REQUEST:
        _refuse(413, "too-long", most=_LARGEST_REQUEST)
    try:
        body = request.get_json(silent=True)
    except RecursionError:
        body = None
    return body if isinstance(body, dict) else abort(400, "The body must be a JSON object.")


def _with_pass(response: Response, table: Table, token: str) -> Response:
    """A page is loaded without a token. This lets its people reload, whoever else guesses codes."""
    path = f"/t/{table.code}"
    response.set_cookie("pass", digest(digest(token)), path=path, httponly=True, samesite="Lax")
    return response


def _has_pass(table: Table) -> bool:
    owners = filter(None, (table.host, *table.stages, *(seat.owner for seat in table.seats)))
    return request.cookies.get("pass", "") in map(digest, owners)


def _asked_locale() -> Locale:
    tags = [tag for locale in all_locales() for tag in (locale.tag, locale.language)]
    return nearest_locale(request.args.get("lang") or request.accept_languages.best_match(tags))


def _spend(limit: RateLimit, key: str) -> None:
    if limit.is_reached(key):
        _refuse(429, "ui-busy")
    limit.count(key)


def _refuse(status: int, message_id: str, **arguments: Argument) -> NoReturn:
    abort(status, Wording(_asked_locale()).text([say(message_id, **arguments)]))


def _tell_refusal(live: LiveTable, refusal: RefusalError) -> NoReturn:
    abort(400, Wording(live.table.locale, twins=BY_HAND["taps"]).text([refusal.message]))


def _home_page(problem: str | None = None, code: str = "") -> str:
    names = {
        one.tag: Wording(one).text([say("choice-other", value=LanguageName(one.language))])
        + (f" ({one.region})" if one.region else "")
        for one in all_locales()
    }
    return _page("home.html", _asked_locale(), languages=names, problem=problem, code=code[:20])


def _page(template: str, locale: Locale, **values: object) -> str:
    def text(message_id: str, **arguments: Argument) -> str:
        return Wording(locale).text([say(message_id, **arguments)])

    return render_template(template, t=text, tag=locale.tag, pictures=pictures, **values)
