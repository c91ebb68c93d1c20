"""The loops of `led_loops` as machine code. A test holds the two equal. All viper code is here."""

# ruff: noqa: F821
# pyright: reportUndefinedVariable=false

import micropython

from glowtown.drivers.led_loops import TURN_MS


@micropython.viper
def follow(
    shown: ptr32, turns: ptr32, cells: ptr8, palette: ptr32, chain_array: object, now: int
) -> int:
    chain = ptr16(chain_array)
    count = int(len(chain_array))  # pyright: ignore[reportArgumentType]  # noqa: RUF046
    turn_ms = int(TURN_MS)
    change = 0
    for led in range(count):
        want = palette[cells[chain[led]]]
        if want == shown[led]:
            continue
        have = shown[led]
        rising = turns[led] >> 24
        gain = 0
        for channel in range(3):
            rise = (want >> 8 * channel & 255) - (have >> 8 * channel & 255)
            gain += rise
            if rise > 0:
                rising |= 1 << channel
            elif rise < 0:
                rising &= 7 ^ 1 << channel
        if rising != turns[led] >> 24:
            if (now - turns[led]) & 0xFFFFFF < turn_ms:
                continue
            turns[led] = rising << 24 | now & 0xFFFFFF
        shown[led] = want
        change += gain
    return change


@micropython.viper
def limit(words: ptr32, shown_array: object, scale: int):  # noqa: ANN201
    shown = ptr32(shown_array)
    count = int(len(shown_array))  # pyright: ignore[reportArgumentType]  # noqa: RUF046
    for led in range(count):
        colour = shown[led]
        if scale < 256:
            scaled = 0
            for shift in range(0, 24, 8):
                duty = colour >> shift & 255
                if duty:
                    duty = duty * scale >> 8
                    if duty == 0:
                        duty = 1
                    scaled |= duty << shift
            colour = scaled
        words[led] = colour << 8
