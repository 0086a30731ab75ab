"""The `exgen` command: a thin shell over the public functions, one module to a command."""

import sys
from importlib import import_module

import typer

from exgen.errors import ExgenError

COMMANDS = ("make", "export", "grade", "check", "solve", "list", "new", "lint", "serve")


def build_app(wanted: str = "") -> typer.Typer:
    """The app, with only the wanted command in it if that is one."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # Rich's help takes longer to import than the rest to run
        context_settings={"help_option_names": ["--help", "-h"]},
    )

    @app.callback()
    def exgen() -> None:
        """Regression worksheets with a version for every student, and fair marking.

        Start with `exgen make`, or with `exgen serve` to point and click.
        """

    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        app.command(name)(import_module(f"exgen.cli.{name}").command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe cannot encode every name or minus sign.
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        build_app(sys.argv[1] if sys.argv[1:] else "")(prog_name="exgen")
    except ExgenError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.filename or 'A file'}: {error.strerror}.")
