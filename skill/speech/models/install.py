"""Puts models and voices in place. Each is built beside its folder, and moved there whole."""

import json
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skill.speech.hearing.parakeet import layout
from skill.speech.models.download import Progress, SetupError

LARGEST_UNPACKED, MOST_FILES = 1_000_000_000, 1000
PARAKEET_FILES = ("tokenizer.json", "model.safetensors")
_NEEDED = ("final.mdl", "HCLr.fst", "Gr.fst", "mfcc.conf")  # the two graphs allow a grammar


def is_vosk_model(folder: Path) -> bool:
    return any((folder / name).is_file() for name in ("am/final.mdl", "final.mdl"))


def install_vosk(source: Path, target: Path) -> None:
    """From a zip file or an unpacked folder."""
    with _staged(target) as staging:
        if source.is_dir():
            shutil.copytree(source, staging)
        else:
            unpacked = _unzipped(source, staging.with_name("unpacked"))
            roots = (folder for folder in (unpacked, *unpacked.iterdir()) if is_vosk_model(folder))
            next(roots, unpacked).rename(staging)
        if missing := [name for name in _NEEDED if not any(staging.rglob(name))]:
            raise SetupError(f"{source.name} is no small Vosk model: it lacks {missing[0]}")


def install_piper(model: Path, target: Path) -> None:
    settings = model.with_name(f"{model.name}.json")
    try:
        json.loads(settings.read_text(encoding="utf-8-sig"))["phoneme_id_map"]
    except (OSError, ValueError, LookupError, TypeError):
        raise SetupError(f"{model.name} needs its {settings.name} beside it") from None
    with _staged(target.parent) as staging:
        staging.mkdir()
        shutil.copyfile(model, staging / target.name)
        shutil.copyfile(settings, staging / f"{target.name}.json")


def holds_parakeet(folder: Path) -> bool:
    return any((folder / name).is_file() for name in (PARAKEET_FILES[-1], layout.ENCODER))


def install_parakeet(source: Path, target: Path, progress: Progress) -> None:
    """From the hub's files, or from a folder that another machine has prepared."""
    from safetensors import SafetensorError

    from skill.speech.models.parakeet_graphs import convert

    is_prepared = (source / layout.ENCODER).is_file()
    names = layout.FILES if is_prepared else PARAKEET_FILES
    if missing := [name for name in names if not (source / name).is_file()]:
        raise SetupError(f"{source} lacks {missing[0]}")
    with _staged(target) as staging:
        staging.mkdir()
        try:
            if is_prepared:
                for name in names:
                    shutil.copyfile(source / name, staging / name)
            else:
                convert(source / names[0], source / names[1], staging, progress)
        except (SafetensorError, ValueError, LookupError):
            raise SetupError(f"the files in {source} are not Parakeet TDT 0.6B v3's") from None


@contextmanager
def _staged(target: Path) -> Iterator[Path]:
    target.parent.mkdir(parents=True, exist_ok=True)
    for leftover in target.parent.glob(".staging-*"):  # of a setup that was killed
        shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=".staging-", dir=target.parent) as name:
        yield Path(name) / "new"
        if target.exists():
            target.rename(Path(name) / "old")
        (Path(name) / "new").rename(target)


def _unzipped(archive: Path, folder: Path) -> Path:
    folder.mkdir()
    try:
        with zipfile.ZipFile(archive) as content:
            members = content.infolist()
            if (
                len(members) > MOST_FILES
                or sum(one.file_size for one in members) > LARGEST_UNPACKED
            ):
                raise SetupError(f"{archive.name} unpacks to over 1 GB or {MOST_FILES} files")
            for member in members:
                if not (folder / member.filename).resolve().is_relative_to(folder.resolve()):
                    raise SetupError(f"{archive.name} has a path that leads outside its folder")
            content.extractall(folder)  # checks each file's CRC, and makes no links
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
        raise SetupError(f"{archive.name} is a damaged zip file") from None
    return folder
