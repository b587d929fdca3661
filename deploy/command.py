"""The deploy's command line: flags come first, then earlier choices, then questions."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from deploy import COMMAND, ROOT, choices, node, tools
from deploy.choices import REGIONS, Choices, home_address
from deploy.deployment import Deployment
from deploy.questions import Questions
from deploy.voice import DeployError, Voice
from skill.alexa.spellings import SpellingsError, read_spellings
from skill.cli import options
from skill.cli.models import invocation_names, spellings_text
from skill.language.locale import Locale, nearest_locale
from skill.system.lines import printable, repaired
from skill.system.tty import is_terminal

_WILDCARD_HOST = ".trycloudflare.com/"


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@options.lang_option
@click.option("--aws", is_flag=True, help="Run the skill on AWS. The default without a terminal.")
@click.option("--region", type=options.choice(*REGIONS), help=f"Default: {REGIONS[0]}.")
@click.option("--home", metavar="URL", help="Use your own server, at https://HOST/alexa, not AWS.")
@click.option("--wildcard", is_flag=True, help="That address has a wildcard certificate.")
@click.option("--two-words", is_flag=True, help="Use each language's own two-word name.")
@click.option("--invocation", metavar="NAME", help="Any other name to open the skill by.")
@click.option("--spellings", type=Path, metavar="FILE", help="Your spellings of the foreign words.")
@click.option("--check", is_flag=True, help="Only check that all is ready.")
@click.option("--folder", type=Path, default=ROOT / ".deploy", help="Where the skill's id is kept.")
@click.pass_context
def deploy(
    context: click.Context, /, locale: Locale, check: bool, folder: Path, **flags: Any
) -> None:
    """Put the skill on your own Echo. Run it again to update the same skill.

    `login` as the first word only signs in to Amazon; flags behind it go to `ask configure`.
    """
    voice: Voice = context.obj
    voice.locale, folder = locale, folder.expanduser().absolute()
    earlier = choices.load(folder)
    has_flag = context.get_parameter_source("locale") is click.core.ParameterSource.COMMANDLINE
    if earlier.language and not has_flag:
        voice.locale = nearest_locale(earlier.language)
    chosen = _named(_placed(earlier, **flags), **flags)
    questions = Questions(voice) if is_terminal() else None
    if questions and not (chosen.home or chosen.region):
        voice.say("welcome")
        if not has_flag:
            voice.locale = questions.language()
        if not flags["aws"] and questions.is_at_home():
            chosen = replace(chosen, home=questions.address())
        else:
            chosen = replace(chosen, region=questions.region())
    chosen = replace(
        chosen,
        language=voice.locale.tag,
        region=chosen.region or (None if chosen.home else REGIONS[0]),
        is_wildcard=chosen.is_wildcard or _WILDCARD_HOST in (chosen.home or ""),
    )
    deployment = Deployment(folder, chosen, voice, questions)
    deployment.check()
    if check:
        voice.say("all-is-ready")
    elif questions and questions.has_asked and not questions.agrees("go-ahead"):
        voice.say("nothing-changed")
    else:
        deployment.carry_out()


def _placed(
    earlier: Choices, aws: bool, region: str | None, home: str | None, wildcard: bool, **_: object
) -> Choices:
    if home is not None and aws:
        raise DeployError("not-both", status=2, first="--home", second="--aws")
    if home is not None:
        address = home_address(repaired(home))
        was_wildcard = earlier.is_wildcard and address == earlier.home
        return replace(earlier, home=address, is_wildcard=wildcard or was_wildcard)
    if aws or region:
        return replace(earlier, home=None, region=region or earlier.region)
    return replace(earlier, is_wildcard=wildcard or earlier.is_wildcard)


def _named(
    chosen: Choices, invocation: str | None, two_words: bool, spellings: Path | None, **_: object
) -> Choices:
    if invocation is not None and two_words:
        raise DeployError("not-both", status=2, first="--invocation", second="--two-words")
    if invocation is not None or two_words:
        name = invocation and repaired(invocation)
        chosen = replace(chosen, invocation=name, has_two_words=two_words)
    try:
        invocation_names(chosen.invocation, chosen.has_two_words)
    except click.UsageError:
        raise DeployError("bad-name", status=2, name=chosen.invocation) from None
    try:
        if spellings:
            chosen = replace(chosen, spellings=spellings_text(spellings))
        read_spellings(chosen.spellings)
    except (SpellingsError, OSError) as error:
        file = spellings or choices.FILE_NAME
        raise DeployError("bad-spellings", str(error), status=2, file=file) from None
    return chosen


def main() -> int:
    arguments = sys.argv[1:]
    system_locale = deploy.make_context("", [], resilient_parsing=True).params["locale"]
    voice = Voice(system_locale)
    try:
        if arguments[:1] == ["login"]:
            node.prepare(tools.FOLDER, voice)
            voice.say("about-login")
            return tools.hand_over(tools.ASK, "configure", *arguments[1:])
        deploy.main(arguments, COMMAND, standalone_mode=False, obj=voice)
    except DeployError as error:
        voice.complain(error)
        return error.status
    except click.ClickException as error:
        print(printable(error.format_message()), file=sys.stderr)
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        voice.complain(DeployError("interrupted"))
        return 1
    except OSError as error:
        voice.complain(DeployError("cannot-write", str(error)))
        return 1
    return 0
