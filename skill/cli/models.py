"""`geistesblitz models`."""

import re
from pathlib import Path

import click

from skill.alexa.manifest import build_manifest, package_files
from skill.alexa.model import DEFAULT_INVOCATION, build_model, model_text
from skill.alexa.model_rules import invocation_problems, model_problems
from skill.alexa.spellings import Spellings, SpellingsError, read_spellings
from skill.language.locale import Locale, all_locales
from skill.system.lines import printable, text_of_file

ENDPOINT = re.compile(r"arn:aws:lambda:[\w:$-]+|https://[\w.-]+(:443)?/\S*")
_FOLDER = click.Path(file_okay=False, path_type=Path)
_LARGEST_SPELLINGS = 100_000


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file is out of date.")
@click.option("--invocation", metavar="NAME", help=f"Default: {DEFAULT_INVOCATION}.")
@click.option("--two-words", is_flag=True, help="Use each locale's own two-word name.")
@click.option("--out", type=_FOLDER, default="interaction_models", show_default=True)
@click.option("--package", type=_FOLDER, help="Also write a skill package for `ask deploy` here.")
@click.option("--endpoint", metavar="ARN|URL", help="The package's endpoint.")
@click.option("--wildcard", is_flag=True, help="The endpoint has a wildcard certificate.")
@click.option(
    "--spellings",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file of your own spellings of the foreign words.",
)
def models(
    check: bool,
    invocation: str | None,
    two_words: bool,
    out: Path,
    package: Path | None,
    endpoint: str | None,
    wildcard: bool,
    spellings: Path | None,
) -> None:
    """Write Alexa's interaction models, one for each locale."""
    if invocation is not None and two_words:
        raise click.UsageError("Choose --invocation or --two-words, not both.")
    if endpoint is not None and not (package and ENDPOINT.fullmatch(endpoint)):
        raise click.UsageError(
            "--endpoint goes with --package, and is a Lambda's ARN or https://HOST/alexa."
        )
    names = invocation_names(invocation, two_words)
    try:
        own = read_spellings(spellings_text(spellings)) if spellings else {}
    except SpellingsError as error:
        raise click.UsageError(f"{spellings}: {error}.") from None
    texts = model_texts(names, own)
    files = {out / f"{locale.tag}.json": text.encode() for locale, text in texts.items()}
    if package:
        contents = package_files(build_manifest(names, endpoint, wildcard), texts)
        files |= {package / path: content for path, content in contents.items()}
    if check:
        if stale := [str(path) for path, content in files.items() if not _holds(path, content)]:
            raise click.ClickException(f"Out of date: {', '.join(stale)}. Run it without --check.")
        print(f"The {len(texts)} models are up to date.")
        return
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        print(printable(path))


def invocation_names(invocation: str | None, two_words: bool) -> dict[Locale, str]:
    name = " ".join((DEFAULT_INVOCATION if invocation is None else invocation).lower().split())
    if problems := invocation_problems(name):
        raise click.UsageError(problems[0])
    return {
        one: one.data("words")["two_word_invocation"] if two_words else name
        for one in all_locales()
    }


def model_texts(names: dict[Locale, str], own: Spellings) -> dict[Locale, str]:
    texts = {}
    for locale, name in names.items():
        model = build_model(locale, name, own)
        if problems := model_problems(model):
            raise click.ClickException(f"{locale.tag} breaks Amazon's rules: {problems[0]}")
        texts[locale] = model_text(model)
    return texts


def spellings_text(path: Path) -> str:
    if path.stat().st_size > _LARGEST_SPELLINGS:
        raise SpellingsError(f"it is over {_LARGEST_SPELLINGS} bytes")
    return text_of_file(path)


def _holds(path: Path, content: bytes) -> bool:
    if not path.is_file():
        return False
    return (
        text_of_file(path).encode() == content
        if path.suffix == ".json"
        else path.read_bytes() == content
    )
