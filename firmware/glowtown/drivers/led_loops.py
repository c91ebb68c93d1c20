"""The two loops that visit every LED, in plain Python. `led_viper` has the same two, but fast."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

# A flash is a rise and a fall. No channel turns round sooner than this, so no LED can flash more
# than three times a second (WCAG 2.3.1), whatever a scene or a hammered button asks for.
TURN_MS = 180


def follow(
    shown: "array", turns: "array", cells: bytearray, palette: "array", chain: "array", now: int
) -> int:
    """Bring each LED to its cell's ink, unless that would flash. Returns the change in total duty.

    `turns` holds, for each LED, which channels last rose (bits 24 to 26) and when one last turned.
    """
    change = 0
    for led, cell in enumerate(chain):
        want = palette[cells[cell]]
        if want == shown[led]:
            continue
        have, rising, gain = shown[led], turns[led] >> 24, 0
        for channel in range(3):
            rise = (want >> 8 * channel & 255) - (have >> 8 * channel & 255)
            gain += rise
            if rise > 0:
                rising |= 1 << channel
            elif rise < 0:
                rising &= ~(1 << channel)
        if rising != turns[led] >> 24:
            if (now - turns[led]) & 0xFFFFFF < TURN_MS:
                continue
            turns[led] = rising << 24 | now & 0xFFFFFF
        shown[led] = want
        change += gain
    return change


def limit(words: "array", shown: "array", scale: int) -> None:
    """Make the words for the wire, at scale/256 of their duty. A lit channel stays lit."""
    for led, colour in enumerate(shown):
        if scale < 256:
            scaled = 0
            for shift in (0, 8, 16):
                duty = colour >> shift & 255
                if duty:
                    scaled |= (duty * scale >> 8 or 1) << shift
            colour = scaled
        words[led] = colour << 8
