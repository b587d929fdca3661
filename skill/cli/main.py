"""The entry point: finds the sub-command, and turns every ending into an exit status."""

import os
import sys
from importlib import import_module

import click

from skill.system.lines import make_output_safe, printable, repaired

_COMMANDS = ("play", "stats", "explain", "hear", "setup", "doctor", "serve", "models")
_WORDS = click.types.FuncParamType(repaired)
_WORDS.name = click.STRING.name


class _Commands(click.Group):
    """Imports a sub-command only when it is called, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _COMMANDS:
            raise click.UsageError(f"No command {cmd_name!r}. Choose from {', '.join(_COMMANDS)}.")
        command: click.Command = getattr(import_module(f"skill.cli.{cmd_name}"), cmd_name)
        # Only words are decoded anew. The name of a file must keep its bytes, or it won't open.
        for parameter in command.params:
            if parameter.type is click.STRING and parameter.name != "files":
                parameter.type = _WORDS
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="geistesblitz")
def _group() -> None:
    """Geistesblitz by voice. With no command, it plays."""


def main() -> int:
    make_output_safe()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "play")
    try:
        with _group.make_context("geistesblitz", arguments) as context:
            _group.invoke(context)
        sys.stdout.flush()
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        _complain(error.format_message())
        return error.exit_code
    except (KeyboardInterrupt, click.Abort):
        return 0
    except OSError as error:
        # Python would flush stdout once more on its way out, and fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        _complain(str(error))
        return 1
    return 0


_OWN_FLAGS = ("-h", "--help", "--version")


def _complain(cause: str) -> None:
    print("geistesblitz:", printable(" ".join(cause.split())), file=sys.stderr)
