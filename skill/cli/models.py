"""`geistesblitz models`."""

from pathlib import Path

import click

from skill.alexa.model import DEFAULT_INVOCATION, build_model, model_text
from skill.alexa.model_rules import invocation_problems, model_problems
from skill.language.locale import all_locales


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if a model is out of date.")
@click.option("--invocation", metavar="NAME", help=f"Default: {DEFAULT_INVOCATION}.")
@click.option("--two-words", is_flag=True, help="Use each locale's own two-word name.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="interaction_models",
    show_default=True,
)
def models(check: bool, invocation: str | None, two_words: bool, out: Path) -> None:
    """Write Alexa's interaction models, one for each locale."""
    if invocation is not None and two_words:
        raise click.UsageError("Choose --invocation or --two-words, not both.")
    name = " ".join((DEFAULT_INVOCATION if invocation is None else invocation).lower().split())
    if problems := invocation_problems(name):
        raise click.UsageError(problems[0])
    texts = {}
    for locale in all_locales():
        own_name = locale.data("words")["two_word_invocation"]
        model = build_model(locale, own_name if two_words else name)
        if problems := model_problems(model):
            raise click.ClickException(f"{locale.tag} breaks Amazon's rules: {problems[0]}")
        texts[out / f"{locale.tag}.json"] = model_text(model)
    if check:
        stale = [str(path) for path, text in texts.items() if _read(path) != text]
        if stale:
            raise click.ClickException(f"Out of date: {', '.join(stale)}. Run: geistesblitz models")
        print(f"The {len(texts)} models are up to date.")
        return
    out.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8", newline="\n")
        print(path)


def _read(path: Path) -> str | None:
    return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else None
