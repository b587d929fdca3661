"""A session as Alexa's session attributes: one string, since the SDK walks every nested value."""

import base64
import zlib

from skill.core.pace import Device
from skill.core.session import Session
from skill.storage.codec import DamagedStateError, dump_session, load_session

STATE_ATTRIBUTE = "geistesblitz"
_PACKED = "z"  # the plain form starts with a brace
_LONGEST_PLAIN, _LONGEST_UNPACKED = 2000, 128_000


def attributes_of(session: Session) -> dict[str, object]:
    """Without the stored records, which each turn reads anew."""
    device = Device(utc_offset=session.device.utc_offset)
    text = dump_session(session.with_household(records=()).with_conversation(device=device))
    if len(text) > _LONGEST_PLAIN:
        text = _PACKED + base64.b64encode(zlib.compress(text.encode())).decode()
    return {STATE_ATTRIBUTE: text}


def session_in(attributes: dict[str, object]) -> Session:
    text = attributes.get(STATE_ATTRIBUTE)
    if isinstance(text, str) and text.startswith(_PACKED):
        try:
            packed = base64.b64decode(text.removeprefix(_PACKED))
            text = zlib.decompressobj().decompress(packed, _LONGEST_UNPACKED).decode()
        except (ValueError, zlib.error) as error:
            raise DamagedStateError("it cannot be unpacked") from error
    return load_session(text)
