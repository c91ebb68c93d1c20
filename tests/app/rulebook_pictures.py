"""Draws the pictures of docs/bus-stop.md from real play: `PYTHONPATH=tests python` this file."""

from pathlib import Path

from support.screens import contact_sheet, snap
from support.table import bus_stop, take_turn, until

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def second_turn(level):
    pico = bus_stop(faces=[1, 4, 2, 2, 3, 3])
    take_turn(pico)
    take_turn(pico)
    pico.app.ui.settings.set("level.0", level)
    pico.app._restart(True)
    pico.advance(1000)
    return pico


def at(pico, screen, ms):
    until(pico, screen)
    pico.advance(ms)
    return snap(pico)


def asked(level):
    pico = second_turn(level)
    pico.press("dice")
    return at(pico, "count" if level == "count" else "question", 300)


if __name__ == "__main__":
    pico = second_turn("watch")
    turn = [("1. Press DICE", snap(pico))]
    pico.press("dice")
    turn += [("2. Drive", at(pico, "drive", 600)), ("3. Get on", at(pico, "sum", 2000))]
    contact_sheet(turn, columns=3).save(IMAGES / "bus-stop-turn.png", optimize=True)
    names = {"count": "Count", "answer": "Answer", "missing": "Missing number"}
    levels = [(name, asked(level)) for level, name in names.items()]
    contact_sheet(levels, columns=3).save(IMAGES / "bus-stop-levels.png", optimize=True)
