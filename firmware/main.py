"""Glowtown: wire up, then run. The simulator loads this file as it is, and calls `step`."""

import time

try:
    # Made by `glowtown flash`. It fills MicroPython's table of names while the heap is still whole.
    __import__("glowtown.names")
except ImportError:
    pass

from glowtown import wiring
from glowtown.app.core import App
from glowtown.drivers.parts import Parts

parts = Parts(wiring.load())
app = App(parts, time.ticks_ms())  # pyright: ignore[reportArgumentType]


def step() -> None:
    app.tick(time.ticks_ms())  # pyright: ignore[reportArgumentType]


if __name__ == "__main__":
    try:
        while True:
            step()
            if not app.busy():
                time.sleep_ms(1)
    finally:
        parts.switch_off()
