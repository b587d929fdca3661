"""What a household chose. It is kept beside the skill's id, so that an update needs no flags."""

import ipaddress
import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from urllib.parse import urlsplit

from deploy.voice import DeployError
from skill.cli.models import ENDPOINT

FORMAT_VERSION, FILE_NAME = 1, "choices.json"
REGIONS = ("eu-west-1", "us-east-1", "us-west-2")  # where a Lambda can have the Alexa trigger
_AT_HOME_ONLY = re.compile(r"[^.]*|.*\.(local|lan|home|internal|home\.arpa|fritz\.box)")


@dataclass(frozen=True)
class Choices:
    language: str | None = None
    home: str | None = None  # without one, it runs on AWS
    region: str | None = None
    is_wildcard: bool = False
    invocation: str | None = None
    has_two_words: bool = False
    spellings: str = ""


def load(folder: Path) -> Choices:
    path = folder / FILE_NAME
    if not path.exists():
        return Choices()
    try:
        fields = json.loads(path.read_bytes())
        if fields.pop("format") > FORMAT_VERSION:
            raise DeployError("newer-file", file=path)
        return Choices(**fields)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise DeployError("damaged-file", file=path) from None


def save(folder: Path, choices: Choices) -> None:
    draft = folder / f"{FILE_NAME}.new"
    draft.write_text(json.dumps({"format": FORMAT_VERSION, **asdict(choices)}), encoding="utf-8")
    draft.replace(folder / FILE_NAME)


def home_address(typed: str) -> str:
    """The endpoint for "HOST", "https://HOST" or "https://HOST/alexa"."""
    text = typed.strip().strip("\"'")
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise DeployError("bad-address", status=2, address=typed) from None
    is_private = bool(host and _AT_HOME_ONLY.fullmatch(host))
    with suppress(ValueError):
        is_private = not ipaddress.ip_address(host).is_global
    if is_private:
        raise DeployError("private-address", status=2, address=typed)
    port = "".join(parts.netloc.partition(":")[1:])
    path = parts.path if parts.path.strip("/") not in ("", "alexa") else "/alexa"
    address = parts._replace(netloc=host + port, path=path).geturl()
    if parts.scheme != "https" or not ENDPOINT.fullmatch(address):
        raise DeployError("bad-address", status=2, address=typed)
    return address
