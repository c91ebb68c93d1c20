"""A chain of WS2812B, which knows nothing but the edges on its data pin."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy
from rp2040py.gpio_pin import GPIOPinState

from host_sim.emulator.chip import Chip

ONE_NS = 500  # a longer pulse is a 1
END_NS = 50_000  # the shortest rest after which any WS2812B shows what it has been sent
Span = tuple[float, float]


@dataclass(frozen=True)
class Frame:
    data: bytes
    start: float  # of the first pulse
    end: float  # of the last
    rest: float  # how long the line was low beforehand
    widths: dict[str, Span]  # shortest and longest T0H, T0L, T1H and T1L


class LedWire:
    def __init__(self, chip: Chip, pin: int) -> None:
        self._now: Callable[[], float] = chip.background.now
        self._frames: list[Frame] = []
        self._edges: list[float] = []  # rising and falling by turns
        self._high = False
        chip.mcu.gpio[pin].add_listener(self._on_change)

    @property
    def frames(self) -> list[Frame]:
        """Every frame that the LEDs have shown."""
        if self._edges and not self._high and self._now() - self._edges[-1] >= END_NS:
            self._finish()
        return self._frames

    def _on_change(self, state: Any, _: Any) -> None:
        high = state == GPIOPinState.HIGH
        if high != self._high:
            self._high = high
            now, edges = self._now(), self._edges
            if high and edges and now - edges[-1] >= END_NS:
                self._finish()
            edges.append(now)

    def _finish(self) -> None:
        edges = numpy.array(self._edges)
        self._edges.clear()
        highs, lows = edges[1::2] - edges[::2], edges[2::2] - edges[1:-1:2]
        ones = highs > ONE_NS
        kinds = {
            "T0H": highs[~ones],
            "T0L": lows[~ones[:-1]],
            "T1H": highs[ones],
            "T1L": lows[ones[:-1]],
        }
        widths = {name: (float(ns.min()), float(ns.max())) for name, ns in kinds.items() if len(ns)}
        data = numpy.packbits(ones[: len(ones) // 8 * 8]).tobytes()
        start, end = float(edges[0]), float(edges[-1])
        rest = start - (self._frames[-1].end if self._frames else 0)
        self._frames.append(Frame(data, start, end, rest, widths))
