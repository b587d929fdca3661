"""From a request's JSON to the response's, for both the Lambda and the web server."""

import json
from functools import cache
from typing import Any

from ask_sdk_core.exceptions import SerializationException
from ask_sdk_core.skill import CustomSkill
from ask_sdk_core.skill_builder import SkillBuilder
from ask_sdk_model import RequestEnvelope

from skill.alexa.attributes import STATE_ATTRIBUTE
from skill.alexa.handlers import ApologyHandler, ConversationHandler, SilentHandler, Visit
from skill.storage.store import Store

Json = dict[str, Any]
_DISABLED, _APL = "AlexaSkillEvent.SkillDisabled", "Alexa.Presentation.APL"


class BadRequestError(ValueError):
    """The JSON is no Alexa request, or is meant for another skill."""


def answer(event: object, skill_id: str | None = None, store: Store | None = None) -> Json:
    if not isinstance(event, dict) or not isinstance(dig(event, "request", "type"), str):
        raise BadRequestError("This is no Alexa request: it has no request.type.")
    check_skill_id(event, skill_id)
    user = _user_key(event) if store else ""
    if event["request"]["type"] == _DISABLED and store and user:
        store.erase(user)  # if this fails the request does too, and Amazon sends it again
    has_screen = dig(event, "context", "System", "device", "supportedInterfaces", _APL) is not None
    system = dig(event, "context", "System")
    api = (
        dig(system, "apiEndpoint"),
        dig(system, "device", "deviceId"),
        dig(system, "apiAccessToken"),
    )
    has_api = all(isinstance(one, str) for one in api)
    skill, visit = (
        _skill(),
        Visit(store if user else None, user, has_screen, api if has_api else None),
    )
    try:
        envelope = skill.serializer.deserialize(json.dumps(_essentials(event)), RequestEnvelope)
    except SerializationException:
        raise BadRequestError("This is no Alexa request: its intent is malformed.") from None
    return dict(skill.serializer.serialize(skill.invoke(envelope, visit)))  # type: ignore[arg-type]


def check_skill_id(event: object, skill_id: str | None) -> None:
    in_context = dig(event, "context", "System", "application", "applicationId")
    named = in_context or dig(event, "session", "application", "applicationId")
    if skill_id is not None and named != skill_id:
        raise BadRequestError("The request is for another skill id.")


@cache
def _skill() -> CustomSkill:
    builder = SkillBuilder()
    builder.add_request_handler(ConversationHandler())
    builder.add_request_handler(SilentHandler())
    builder.add_exception_handler(ApologyHandler())
    return builder.create()


def _essentials(event: Json) -> Json:
    """Only what the skill reads: the SDK refuses types and enum values newer than itself."""
    kind = event["request"]["type"]
    is_spoken = kind in ("LaunchRequest", "IntentRequest")
    request = {
        "type": kind if is_spoken else "SessionEndedRequest",
        "locale": dig(event, "request", "locale"),
    }
    if kind == "IntentRequest":
        slots = dig(event, "request", "intent", "slots")
        request["intent"] = {
            "name": dig(event, "request", "intent", "name"),
            "slots": {name: _slot(slot) for name, slot in slots.items()}
            if isinstance(slots, dict)
            else None,
        }
    essentials: Json = {"version": "1.0", "request": request}
    if isinstance(event.get("session"), dict):
        attributes = event["session"].get("attributes") or {}
        state = dig(attributes, STATE_ATTRIBUTE)
        ours = {STATE_ATTRIBUTE: state if isinstance(state, str) else ""}
        essentials["session"] = {"attributes": ours if attributes else {}}
    return essentials


def _slot(slot: object) -> Json:
    authorities = dig(slot, "resolutions", "resolutionsPerAuthority")
    values = [
        {"values": dig(authority, "values")}
        for authority in (authorities if isinstance(authorities, list) else ())
    ]
    return {"value": dig(slot, "value"), "resolutions": {"resolutionsPerAuthority": values}}


def _user_key(event: Json) -> str:
    """A digest, so that no store holds Amazon's id."""
    import hashlib  # it loads OpenSSL, which a cold start without a store can do without

    user = dig(event, "context", "System", "user", "userId") or dig(
        event, "session", "user", "userId"
    )
    is_usable = isinstance(user, str) and user
    return hashlib.sha256(user.encode(errors="replace")).hexdigest() if is_usable else ""


def dig(value: object, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
