"""Chooses and loads a recogniser."""

from importlib.util import find_spec
from pathlib import Path

from skill.language.locale import Locale
from skill.local import folders
from skill.local.hearing.recogniser import EngineError, Recogniser

AUTO, VOSK, SPHINX = ("auto", "vosk", "pocketsphinx")


def choose_engine(wanted: str, locale: Locale, data_dir: Path) -> str:
    has_model = locale.language in folders.vosk_models(data_dir)
    setup = f"run: geistesblitz setup --lang {locale.language}"
    if wanted == VOSK and not has_model:
        raise EngineError(f"Vosk has no model for {locale.tag}; {setup}")
    if wanted != SPHINX and has_model:
        return VOSK
    if not find_spec("pocketsphinx"):
        raise EngineError(f"PocketSphinx has no build for this Python, so Vosk is needed; {setup}")
    return SPHINX


def load_engine(engine: str, locale: Locale, data_dir: Path) -> Recogniser:
    if engine == VOSK:
        from skill.local.hearing.vosk_engine import VoskRecogniser

        return VoskRecogniser(locale.language, folders.vosk_models(data_dir))
    from skill.local.hearing.sphinx import SphinxRecogniser

    return SphinxRecogniser()
