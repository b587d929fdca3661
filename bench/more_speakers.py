"""Other people's words, from Debian's packages: `python -m bench.more_speakers FOLDER`.

It needs `ktuberling-data` and `tuxpaint-stamps-default`, and makes a folder for `bench.hearing`.
"""

import csv
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from bench.people import REPORT, TUNE

_KTUBERLING, _TUX_PAINT = Path("/usr/share/ktuberling/sounds"), Path("/usr/share/tuxpaint/stamps")
_NO_SINGLE_WORD = {"fallingstar", "palmtree", "moonwalker", "ufo", "occhialidasole"}
_SPELT = {"sphynx": "sphinx", "broccolli": "broccoli"}
# The files have English names. Model-labelled; those that left a doubt are missing.
_GERMAN = """
ball Ball, bow Fliege, coat Oberteil, ear Ohr, earring Ohrring, birds Vögel, boy Junge,
bridge Brücke, camel Kamel, cart Wagen, column Säule, donkey Esel, girl Mädchen, grass Gras,
man Mann, oasis Oase, palmtree Palme, pyramid Pyramide, road Weg, sphynx Sphinx, well Brunnen,
woman Frau, eye Auge, eyebrow Augenbraue, flower Blume, hair Haare, hat Hut, astronaut Astronaut,
earth Erde, fallingstar Sternschnuppe, hotel Mondhotel, monster Monster, moonwalker Mondfahrzeug,
planet Planet, radar Radar, rocket Rakete, satellite Satellit, sign Schild, star Stern, ufo Ufo,
moustache Bart, mouth Mund, nose Nase, anchovy Sardelle, bacon Speck, broccolli Brokkoli,
cheese Käse, cucumber Gurke, mushroom Pilz, olive Olive, onion Zwiebel, oregano Oregano,
pepper Pfeffer, pepperoni Peperoni, pineapple Ananas, salami Salami, tomato Tomate, shoes Schuhe,
shorts Shorts, skirt Rock, spectacles Brille, stick Gehstock, sunglasses Sonnenbrille, tie Krawatte,
bicycle Fahrrad, car Auto, cyclist Radfahrer, train Zug, tree Baum, umbrella Schirm
"""

Clip = tuple[str, str, Path, str]  # the language, the speaker, the file and what it says


def clips() -> Iterator[Clip]:
    german = dict(map(str.split, _GERMAN.split(",")))
    for language in ("en", "de", "it"):
        for path in sorted((_KTUBERLING / language).iterdir()):
            name = path.stem.rpartition("_")[2]
            if language == "de" and name in german:
                yield language, "ktuberling", path, german[name]
            elif language != "de" and name not in _NO_SINGLE_WORD:
                yield language, "ktuberling", path, _SPELT.get(name, name)
    for path in sorted(_TUX_PAINT.rglob("*_desc_fr.ogg")):
        caption = path.with_name(path.name.replace("_desc_fr.ogg", ".txt"))
        text = caption.read_text(encoding="utf-8") if caption.exists() else ""
        if found := re.search(r"^fr\.utf8=((?:Une?|Le|La) \w+)\.$", text, re.MULTILINE):
            yield "fr", "tuxpaint", path, found[1].lower()


def gather(folder: Path) -> None:
    rows = []
    for number, (language, speaker, path, text) in enumerate(clips()):
        link = folder / "words" / language / f"{number}{path.suffix}"
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(path)
        # The few Italian words would not make two sets.
        half = TUNE if zlib.crc32(text.encode()) % 2 and language != "it" else REPORT
        rows.append((link.relative_to(folder).as_posix(), language, speaker, half, text))
    with (folder / "clips.tsv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, delimiter="\t")
        table.writerows([("file", "language", "speaker", "half", "text"), *rows])


if __name__ == "__main__":
    gather(Path(sys.argv[1]))
