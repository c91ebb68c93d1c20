"""How the eye sees an LED. The wire carries linear duty, and a screen wants something else."""

from host_sim.window.layout import Colour

FULL_TOKEN = 100  # the duty of a piece's strongest channel, at the standard brightness
_GAMMA = 2.2


def seen(duty: Colour) -> tuple[Colour, float]:
    """An LED's hue at full strength, and how bright it looks, from 0 to 1."""
    peak = max(duty)
    if not peak:
        return (0, 0, 0), 0.0
    red, green, blue = (round(255 * (channel / peak) ** (1 / _GAMMA)) for channel in duty)
    return (red, green, blue), min(peak / FULL_TOKEN, 1.0) ** (1 / _GAMMA)
