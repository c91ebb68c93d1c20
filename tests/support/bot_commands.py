"""Runs `autoplay`, `replay` and `stats` in this process. Bad input raises GlowtownError."""

import json

import typer
from typer.testing import CliRunner

from glowtown_tools.commands import autoplay, replay, stats

_APP = typer.Typer()
for _command in (autoplay, replay, stats):
    _command.register(_APP)


def run(words, *more):
    arguments = [*words.split(), *map(str, more)]
    result = CliRunner().invoke(_APP, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def events(words, *more):
    return [json.loads(line) for line in run(words, *more, "--jsonl").splitlines()]
