"""A digest of all that a language's model was made from, so that a stale one is noticed."""

import hashlib
from pathlib import Path

from skill.language.locale import Locale
from skill.understanding import free

_CODE = [
    *(Path(__file__).with_name(f"{name}.py") for name in ("said", "lessons", "fitting")),
    *(Path(free.__file__).with_name(f"{name}.py") for name in ("tokens", "features")),
]


def digest_of(locale: Locale) -> str:
    (said,) = locale.files("said")
    tables = (locale.data(name) for name in ("examples", "sentences", "words", "items"))
    texts = (path.read_text("utf-8") for path in (*sorted(said.glob("*.txt")), *_CODE))
    return hashlib.sha256("".join((*map(repr, tables), *texts)).encode()).hexdigest()
