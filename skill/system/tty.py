"""Single keys from a terminal, on POSIX and on Windows."""

import codecs
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

END_OF_INPUT = "\x04"


def is_terminal() -> bool:
    return (
        sys.stdin is not None and sys.stdin.isatty() and (sys.platform != "win32" or _is_console())
    )


if sys.platform == "win32":
    import ctypes
    import msvcrt

    def _is_console() -> bool:
        """NUL passes for a terminal too."""
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))

    @contextmanager
    def single_keys() -> Iterator[None]:
        yield

    def pressed_keys() -> Iterator[str]:
        while True:
            key = msvcrt.getwch()
            if key == "\x00" or (key == "\xe0" and msvcrt.kbhit()):  # an arrow or function key
                msvcrt.getwch()
                key = "\x1b"
            yield END_OF_INPUT if key in "\x03\x1a" else key

else:
    import termios
    import tty

    def _is_console() -> bool:
        return True

    @contextmanager
    def single_keys() -> Iterator[None]:
        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin, termios.TCSANOW)
        try:
            yield
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, before)

    def pressed_keys() -> Iterator[str]:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        while content := os.read(sys.stdin.fileno(), 1024):
            text = decoder.decode(content)
            yield from "\x1b" if text.startswith("\x1b") else text  # an arrow is several bytes
