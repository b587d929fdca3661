"""Whether the game ever answers itself: `python -m bench.own_voice DATA_DIR [ENGINE]`.

For ten minutes it is made to talk, by keys, with its speaker looped into its microphone across
a room.
"""

import sys
import time
from itertools import cycle

from sim.pulse import pulse_server
from sim.voice_table import voice_table

_SECONDS = 600
_KEYS = ["1", " ", "what colour is the frog\n", "3", "why\n", "items\n", "5", "foreign words\n"]


def main() -> None:
    flags = ("--json", "--game", "blitz", "--room", "both", "--cards", 120, "--seed", 1)
    data_dir, engine = sys.argv[1], ("--engine", [*sys.argv, "auto"][2])
    with pulse_server() as pulse, pulse.living_room():  # noqa: SIM117
        with voice_table(pulse, data_dir, *flags, *engine, has_terminal=True) as table:
            table.next_reply()
            end, replies, unasked = time.monotonic() + _SECONDS, 0, 0
            for keys in cycle(_KEYS):
                table.press(keys)
                table.next_reply()
                table.let_it_finish(seconds=1.2)
                replies += 1
                while not table.lines.empty():
                    unasked += bool(table.next_reply())
                if time.monotonic() > end:
                    break
    print(f"In {_SECONDS} s and {replies} replies, the game responded to itself {unasked} times.")


if __name__ == "__main__":
    main()
