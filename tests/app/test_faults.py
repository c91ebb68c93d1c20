import pytest

from host_sim import loader
from host_sim.pico import power_on
from host_sim.virtual.clock import PERIOD
from host_sim.virtual.pico import Pico
from support.table import bus_stop, game, ready, screen, take_turn, turns, until

MINUTE = 60_000


def break_rules(pico, error, method="apply"):
    """Make every game of this kind fail, until the next power-on."""

    def fail(*_):
        raise error

    setattr(type(game(pico)), method, fail)


@pytest.mark.parametrize("wrap_us", [PERIOD, PERIOD * 1000])
def test_play_is_the_same_across_the_tick_wrap(wrap_us):
    frames = []
    for start_us in (0, (wrap_us - 3_000_000) // 1000 * 1000):
        pico = Pico(loader.load, seed=4)
        pico.circuit.clock.us = start_us
        pico.boot()
        pico.start_game("bus-stop", ["person", "easy"])
        pico.advance(2400)
        pico.shake()
        frames.append(
            [(pico.advance(500), pico.panel.frame, pico.oled.pixels()) for _ in range(30)]
        )
        assert turns(pico) == 2
    assert frames[0] == frames[1]


@pytest.mark.parametrize("out_ms", [0, 40, 5000])
@pytest.mark.parametrize("chip", ["ssd1309", "ssd1306", "sh1106"])
def test_the_lights_go_on_without_the_display_and_it_comes_back(chip, out_ms):
    picos = [bus_stop(wiring={"display": chip}) for _ in range(2)]
    for pico in picos:
        pico.press("dice")
    steady, unplugged = picos
    unplugged.oled.plug(False)
    for pico in picos:
        pico.advance(out_ms)
    assert unplugged.panel.frame == steady.panel.frame
    unplugged.oled.plug(True)
    for pico in picos:
        pico.advance(15_000)
    assert unplugged.oled.pixels() == steady.oled.pixels() != bytes(1024)


def test_with_no_display_nobody_is_asked_a_sum():
    pico = bus_stop(faces=[1, 3], settings={"level.0": "answer"}, wiring={"display": "none"})
    take_turn(pico)
    assert game(pico).player == 1


def test_a_crash_is_shown_logged_and_the_saved_game_goes_on():
    pico = bus_stop()
    take_turn(pico)
    game(pico).apply = lambda action: 1 // 0
    pico.press("dice")
    assert screen(pico) == "error"
    pico.advance(6000)
    assert b"ZeroDivisionError" in pico.flash.files["glowtown-log.txt"]
    ready(pico)
    take_turn(pico)
    assert turns(pico) == 2


def test_a_fault_that_always_returns_stops_and_waits():
    pico = bus_stop(["easy", "easy"])
    break_rules(pico, RuntimeError("again"))
    pico.advance(MINUTE)
    files = dict(pico.flash.files)
    for _ in range(60):
        pico.advance(500)
        assert screen(pico) == "error"
    assert pico.flash.files == files
    assert files["glowtown-log.txt"].count(b"RuntimeError: again") == 3
    pico.press("dice")
    assert screen(pico) == "resume"


def test_the_log_is_bounded():
    pico = bus_stop()
    for _ in range(14):
        break_rules(pico, RuntimeError("long " * 999))
        pico.press("dice")
        pico.advance(1000)
        pico.unplug()
        take_turn(pico)
    sizes = [len(data) for name, data in pico.flash.files.items() if "log" in name]
    assert len(sizes) == 2 and max(sizes) <= 4096


def test_ctrl_c_gets_out_and_switching_off_leaves_it_dark_and_silent():
    pico = bus_stop()
    break_rules(pico, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        pico.press("dice")
    pico.app.ui.parts.switch_off()
    assert not any(pico.panel.frame) and not any(pico.oled.pixels())
    assert pico.piezo.tone() == (0, 0)


def test_left_alone_it_dims_then_goes_dark_and_the_waking_press_does_not_throw():
    pico = bus_stop(settings={"calm": True})
    awake = pico.panel.frame
    pico.advance(5 * MINUTE + 1000)
    assert 0 < sum(pico.panel.frame) < sum(awake) / 2
    pico.press("dice")
    pico.app.ui.idle_ms = 15 * MINUTE - 1000
    pico.advance(2000)
    assert not any(pico.panel.frame) and not any(pico.oled.pixels())
    pico.press("dice")
    pico.advance(1000)
    assert (turns(pico), pico.panel.frame) == (0, awake)
    take_turn(pico)
    assert turns(pico) == 1


def test_a_stuck_dice_button_never_throws_and_shaking_still_does():
    pico = bus_stop()
    pico.set_button("dice", True)
    pico.advance(MINUTE)
    assert turns(pico) == 1
    pico.shake()
    until(pico, "throw")
    assert turns(pico) == 2


def test_nothing_is_written_at_boot():
    pico = power_on(seed=1)
    pico.advance(10_000)
    assert pico.flash.files == {}
