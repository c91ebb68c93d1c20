"""The entry point: gathers the commands, and turns bad input into one clear message."""

import importlib
import pkgutil

import typer

from glowtown_tools import commands
from host_sim.console import run_command


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Glowtown: play, print and flash a light-up board game.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
    run_command(build_app())
