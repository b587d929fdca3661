"""Reads and writes lines of text, as terminals, pipes and Windows really deliver them."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from skill.core.heard import LONGEST_INPUT
from skill.language.folding import JOINERS

_PLAIN = str.maketrans({**dict.fromkeys("“”„«»", '"'), "’": "'", "ß": "ss", "œ": "oe"})
_OLD_ENCODINGS = ["windows-1252", "latin-1"]  # the last has the five bytes that Windows lacks
_MARK = "\ufeff"
_LONGEST_READ = 4 * (LONGEST_INPUT + 2)  # a character has up to four bytes


def _write_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAIN))
    bare = "".join(letter for letter in text if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode(), error.end


codecs.register_error("geistesblitz-write", _write_plainly)


def make_output_safe() -> None:
    """A console that lacks a letter gets the nearest plain one."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="geistesblitz-write")


def repaired(text: str) -> str:
    """Text in which Python left bytes undecoded, as in an argument. It no longer opens a file."""
    return text if text.isascii() else _decoded(text.encode("utf-8", "surrogateescape"))


def printable(name: str | Path) -> str:
    """A file name, or a line that holds one, with whatever could steer a terminal spelt out."""
    return "".join(
        letter if letter.isprintable() or letter in JOINERS else ascii(letter)[1:-1]
        for letter in repaired(str(name))
    )


def typed_lines() -> Iterator[str]:
    """The lines of stdin that are not blank. One that is too long is cut past the limit."""
    if sys.stdin is None:
        return
    from bs4.dammit import EncodingDetector

    # A reader of its own: Python aborts at exit if a thread is still blocked inside sys.stdin.
    source = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    _, marked = EncodingDetector.strip_byte_order_mark(source.peek(4).ljust(4))
    # The library decodes no stream, so this finds the ends of lines, two bytes wide in UTF-16.
    stream = io.TextIOWrapper(source, marked or "latin-1", "replace")
    while rest := stream.readline(_LONGEST_READ):
        line = _decoded(rest.encode(stream.encoding), marked)
        is_blank = not line.replace(_MARK, "").strip()
        while rest and not rest.endswith("\n"):
            rest = stream.readline(1 << 16)
            is_blank = is_blank and not rest.strip()
        if not is_blank:
            yield line.removesuffix("\n")


def text_of_file(path: Path) -> str:
    return io.StringIO(_decoded(path.read_bytes()), newline=None).read()


def _decoded(content: bytes, marked: str | None = None) -> str:
    from bs4.dammit import UnicodeDammit  # slow to import, and most commands never need it

    encodings = [marked or "utf-8", *_OLD_ENCODINGS]
    return UnicodeDammit(content, user_encodings=encodings).unicode_markup or ""
