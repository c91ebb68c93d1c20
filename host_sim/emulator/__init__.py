"""Glowtown's board round an emulated RP2040, which runs a real MicroPython build.

The modules here need the `emulator` extra. `require` says so in words that a user can act on.
"""

import importlib.util

from glowtown_hardware.errors import GlowtownError


def require() -> None:
    if not all(importlib.util.find_spec(name) for name in ("rp2040py", "numba")):
        raise GlowtownError("This needs the emulator: pip install 'glowtown[emulator]'.")
