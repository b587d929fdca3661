"""Where models, voices and cached speech lie inside the data folder."""

from pathlib import Path, PurePosixPath

from skill.language.locale import Locale, all_languages


def vosk_folder(data_dir: Path, language: str) -> Path:
    return data_dir / "models" / "vosk" / language


def vosk_models(data_dir: Path) -> dict[str, Path]:
    found = {language: vosk_folder(data_dir, language) for language in all_languages()}
    return {language: folder for language, folder in found.items() if folder.is_dir()}


def piper_folder(data_dir: Path) -> Path:
    return data_dir / "models" / "piper"


def piper_file(data_dir: Path, locale: Locale) -> Path:
    """Where the locale's voice is, or would be. Its settings lie beside it, in `.onnx.json`."""
    name = PurePosixPath(locale.data("voice")["piper"]).name
    return piper_folder(data_dir) / name / f"{name}.onnx"


def piper_voice(data_dir: Path, locale: Locale) -> Path | None:
    """The locale's own voice, or else any installed one of its language."""
    own = piper_file(data_dir, locale)
    others = sorted(piper_folder(data_dir).glob(f"{locale.language}_*/*.onnx"))
    return next((path for path in (own, *others) if path.is_file()), None)


def speech_cache(data_dir: Path) -> Path:
    return data_dir / "speech-1"  # the number is the version of the cache's format
