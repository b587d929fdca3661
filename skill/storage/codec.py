"""The one JSON form of a session, for Alexa's attributes and for stores.

A dataclass or named tuple is an object without its default fields, so a new field with a default
needs no migration. A pile of cards and a computer player's memory are one string each.
Decoding checks every type, and takes a name that it does not know for a later release's.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

from engine.blitz.cards import Card, pack, unpack
from engine.grusel.bots import Memory
from skill.core.nouns import Creature
from skill.core.session import Session

FORMAT_VERSION = 1
_LARGEST_NUMBER = 2**63
_STORED_AS = {"public": "table"}  # fields that have another name in a save
_State = TypeVar("_State")


class DamagedStateError(ValueError):
    """The text is no session that this release can read."""


class NewerStateError(DamagedStateError):
    """It was written by a later release."""


def dump_session(session: Session) -> str:
    return dump_state(session)


def load_session(text: object) -> Session:
    return load_state(Session, text)


def dump_state(state: object) -> str:
    """For a session, or a dataclass that holds one."""
    fields = {"version": FORMAT_VERSION, **_codec(cast(Any, type(state))).encode(state)}
    return json.dumps(fields, separators=(",", ":"))


def load_state(kind: type[_State], text: object) -> _State:
    try:
        state = _checked(dict, json.loads(_checked(str, text)))
        if (version := state.pop("version", None)) != FORMAT_VERSION:
            is_newer = type(version) is int and version > FORMAT_VERSION
            raise (NewerStateError if is_newer else ValueError)(f"format version {version!r}")
        return cast(_State, _codec(cast(Any, kind)).decode(state))
    except NewerStateError:
        raise
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise DamagedStateError(str(error)) from error


class _Codec(NamedTuple):
    encode: Callable[[Any], Any]
    decode: Callable[[Any], Any]


def _checked(kind: Any, value: Any) -> Any:
    if kind is float and type(value) is int:
        kind = int
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, got {type(value).__name__}")
    if kind in (int, float) and not abs(value) <= _LARGEST_NUMBER:
        raise ValueError("a number is out of range")
    return value


def _known(options: dict[Any, Any], name: object) -> Any:
    if name not in options:
        raise NewerStateError(f"unknown name {name!r}")
    return options[name]


@cache
def _codec(kind: Any) -> _Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Card:
        return _Codec(lambda card: card.code, lambda code: unpack(_checked(str, code))[0])
    if kind == tuple[Card, ...]:
        return _Codec(pack, lambda codes: unpack(_checked(str, codes)))
    if kind == tuple[Memory, ...]:
        return _Codec(_pack_memories, _unpack_memories)
    if origin is UnionType:
        return _union_codec([option for option in arguments if option is not NoneType])
    if origin in (tuple, frozenset):
        entry = _codec(arguments[0])
        arrange = list if origin is tuple else sorted
        return _Codec(
            lambda values: arrange(map(entry.encode, values)),
            lambda values: origin(map(entry.decode, _checked(list, values))),
        )
    if is_dataclass(kind):
        return _object_codec(kind, {field.name: field.default for field in fields(kind)})
    if hasattr(kind, "_field_defaults"):
        return _object_codec(kind, dict.fromkeys(kind._fields, MISSING) | kind._field_defaults)
    if issubclass(kind, Enum):
        members = {member.value: member for member in kind}
        base = type(next(iter(members)))
        return _Codec(lambda one: one.value, lambda value: _known(members, _checked(base, value)))
    return _Codec(lambda value: value, lambda value: _checked(kind, value))


def _pack_memories(places: tuple[Memory, ...]) -> str:
    return " ".join(f"{memory.creature or ''}{memory.firmness}" for memory in places)


def _unpack_memories(text: object) -> tuple[Memory, ...]:
    words = _checked(str, text).split()
    return tuple(
        Memory(Creature(word[:-1]) if word[:-1] else None, int(word[-1])) for word in words
    )


def _union_codec(options: list[Any]) -> _Codec:
    """An optional value; where there are several classes, it is tagged with its own."""
    stored = {"BlitzState": "BlitzTable", "GruselState": "VillaTable"}
    by_name = {stored.get(one.__name__, one.__name__): one for one in options}

    def encode(value: Any) -> Any:
        if value is None:
            return None
        if len(options) == 1:
            return _codec(options[0]).encode(value)
        return {
            stored.get(type(value).__name__, type(value).__name__): _codec(value.__class__).encode(
                value
            )
        }

    def decode(value: Any) -> Any:
        if value is None:
            return None
        if len(options) == 1:
            return _codec(options[0]).decode(value)
        ((name, content),) = _checked(dict, value).items()
        return _codec(_known(by_name, name)).decode(content)

    return _Codec(encode, decode)


def _object_codec(kind: Any, defaults: dict[str, Any]) -> _Codec:
    hints = get_type_hints(kind)
    codecs = {name: _codec(hints[name]) for name in defaults}
    stored = {name: _STORED_AS.get(name, name) for name in defaults}
    names = {key: name for name, key in stored.items()}

    def encode(instance: Any) -> dict[str, Any]:
        return {
            stored[name]: codecs[name].encode(value)
            for name, default in defaults.items()
            if (value := getattr(instance, name)) is not default
            and (default is MISSING or value != default)
        }

    def decode(state: Any) -> Any:
        entries = ((_known(names, key), value) for key, value in _checked(dict, state).items())
        return kind(**{name: codecs[name].decode(value) for name, value in entries})

    return _Codec(encode, decode)
