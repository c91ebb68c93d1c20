"""`glowtown sim`."""

import typer

from host_sim.cli import sim


def register(app: typer.Typer) -> None:
    app.command()(sim)
