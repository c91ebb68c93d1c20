"""Runs a command line so that every failure which a person can cause ends as a plain message."""

import io
import sys

import typer

from glowtown_hardware.errors import GlowtownError


def printable(text: str) -> str:
    """Text from a user's file can't move the cursor or recolour the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


def run_command(app: typer.Typer) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app()
    except GlowtownError as error:
        sys.exit(printable(str(error)))
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        sys.exit(printable(f"{subject}{error.strerror or error}."))
