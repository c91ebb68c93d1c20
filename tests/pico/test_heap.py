"""An evening's worth of loading and dropping code must never want a hole that the heap lacks."""

import re

import pytest

from glowtown_tools.bench.player import Player
from glowtown_tools.bench.positions import positions
from glowtown_tools.bench.rig import Rig
from host_sim.emulator.board import Board

pytestmark = pytest.mark.pico

REPORT = "import gc, micropython; gc.collect(); micropython.qstr_info(); micropython.mem_info()"
BLOCK = 16
LARGEST_NEED = 4096  # the most that is read of a save


def number(name, report):
    return int(re.search(name + r"\W+(\d+)", report)[1])


def test_every_table_of_names_is_made_at_power_on_with_room_to_spare(base, firmware):
    board = Board(base.flash_with(firmware))
    board.advance(5000, lambda: board.oled.on)
    board.console.interrupt()
    before = board.console.execute(REPORT)
    modules = [path[:-4].replace("/", ".") for path in firmware if path.endswith(".mpy")]
    modules = [name.removesuffix(".__init__") for name in modules if name != "glowtown.names"]
    after = board.console.execute(f"for name in {modules}: __import__(name)\n{REPORT}")
    assert number("n_pool", after) == number("n_pool", before)
    # The first table has 20 places, and each has twice as many as the one before.
    places = 20 * (2 ** number("n_pool", after) - 1)
    assert places - number("n_qstr", after) > 300


def test_a_big_hole_is_left_after_every_part_has_been_visited(base, firmware):
    rig = Rig(base, firmware)
    rig.leds.bypass_the_pin()
    rig.change_settings(pace="fast")
    player = Player(rig)
    rig.start_game("bus-stop", ["person", "easy"], {})
    player.play(4000)
    halfway = next(each for each in positions(1) if each.turns >= 40)
    rig.start_game("park-shop", ["person", "hard"] * 3, halfway.options, halfway.snapshot)
    visits = [path[13:-4] for path in firmware if re.match(r"glowtown/app/\w.*[a-z]\.mpy", path)]
    loaded = rig.probe.ask("list(__import__('sys').modules)")
    for name in (visit.replace("/", ".") for visit in visits):
        if f"glowtown.app.{name}" not in loaded and not name.startswith("bus_stop"):
            modules = "__import__('glowtown.app.modules').app.modules"
            rig.probe.ask(f"{modules}.load({name!r}) and None")
            player.play(1000)
            rig.probe.ask(f"{modules}.drop({name!r})")
    rig.check()
    rig.console.interrupt()
    report = rig.console.execute(REPORT)
    assert number("max free sz", report) * BLOCK > LARGEST_NEED, report
