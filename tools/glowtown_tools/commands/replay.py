"""`glowtown replay`: plays a record back as text, as events, on the lit board or into a GIF."""

from pathlib import Path
from typing import Annotated

import typer

from glowtown_tools.matches import flags


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record of one or more games.")],
    jsonl: flags.Jsonl = False,
    board: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Your own board, if the record doesn't carry it."),
    ] = None,
) -> None:
    """Play a record back, with the same output as the game that made it."""
    from glowtown_hardware.boards import read_board
    from glowtown_tools.matches.records import read_record
    from glowtown_tools.matches.report import Report

    record = read_record(file, read_board(board) if board else None)
    report = Report(len(record), jsonl)
    for match in record:
        report.add(match)
        if report.closed:
            break


def register(app: typer.Typer) -> None:
    app.command()(replay)
