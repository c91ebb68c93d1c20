"""`python -m host_sim`, the same as `glowtown sim`."""

import typer

from host_sim.cli import sim
from host_sim.console import run_command

if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(sim)
    run_command(app)
