"""The one JSON form of a session, for Alexa's attributes and for stores.

A dataclass or named tuple is an object without its default fields, so a new field with a default
needs no migration. A game can pack a type, such as a pile of cards, into one string.
Decoding checks every type, and takes a name that it does not know for a later release's.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

from skill.core.session import Session
from skill.core.settings import GameName
from skill.core.state import GameState
from skill.games import ENTRIES, game_named
from skill.games.protocol import Packer

FORMAT_VERSION = 1
_LARGEST_NUMBER = 2**63
_STORED_AS = {"public": "table"}  # fields that have another name in a save
_STATES = "states"  # this field is stored as one field for each game
_PACKERS: dict[Any, Packer] = {}  # of the games that have been loaded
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
    if packer := _PACKERS.get(kind):
        return _Codec(packer.pack, lambda text: packer.unpack(_checked(str, text)))
    if kind is GameName:
        return _Codec(str, lambda name: _known({one: one for one in ENTRIES}, _checked(str, name)))
    if kind is GameState:
        return _Codec(_tagged_state, _state_from_tagged)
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


@cache
def _state_codec(name: GameName) -> _Codec:
    game = game_named(name)
    _PACKERS.update(game.packers)
    return _codec(cast(Any, game.state_type))


def _tagged_state(state: GameState) -> dict[str, Any]:
    return {ENTRIES[state.name].stored_tag: _state_codec(state.name).encode(state)}


def _state_from_tagged(value: Any) -> Any:
    ((tag, content),) = _checked(dict, value).items()
    names = {entry.stored_tag: name for name, entry in ENTRIES.items()}
    return _state_codec(_known(names, tag)).decode(content)


def _union_codec(options: list[Any]) -> _Codec:
    """An optional value; where there are several classes, it is tagged with its own."""
    by_name = {option.__name__: option for option in options}

    def encode(value: Any) -> Any:
        if value is None:
            return None
        if len(options) == 1:
            return _codec(options[0]).encode(value)
        return {type(value).__name__: _codec(value.__class__).encode(value)}

    def decode(value: Any) -> Any:
        if value is None:
            return None
        if len(options) == 1:
            return _codec(options[0]).decode(value)
        ((name, content),) = _checked(dict, value).items()
        return _codec(_known(by_name, name)).decode(content)

    return _Codec(encode, decode)


def _object_codec(kind: Any, defaults: dict[str, Any]) -> _Codec:
    hints, has_states = get_type_hints(kind), _STATES in defaults
    stored = {name: _STORED_AS.get(name, name) for name in defaults if name != _STATES}
    codecs = {name: _codec(hints[name]) for name in stored}
    names = {key: name for name, key in stored.items()}

    def encode(instance: Any) -> dict[str, Any]:
        encoded = {
            key: codecs[name].encode(value)
            for name, key in stored.items()
            if (value := getattr(instance, name)) is not (default := defaults[name])
            and (default is MISSING or value != default)
        }
        for state in instance.states if has_states else ():
            encoded[ENTRIES[state.name].stored_field] = _state_codec(state.name).encode(state)
        return encoded

    def decode(content: Any) -> Any:
        content = dict(_checked(dict, content))
        values = {_STATES: tuple(_states_out_of(content))} if has_states else {}
        entries = ((_known(names, key), value) for key, value in content.items())
        return kind(**values, **{name: codecs[name].decode(value) for name, value in entries})

    return _Codec(encode, decode)


def _states_out_of(content: dict[str, Any]) -> Iterator[Any]:
    for name, entry in sorted(ENTRIES.items()):
        if (state := content.pop(entry.stored_field, None)) is not None:
            yield _state_codec(name).decode(state)
