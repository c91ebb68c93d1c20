"""Boots `main.py` under desktop MicroPython, which has room for one virtual Pico at a time."""

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def load(modules: "dict[str, Any]", open_file: "Callable[..., Any]") -> "dict[str, Any]":
    """`firmware/` must be on `sys.path`, by its full name."""
    for name in list(sys.modules):
        if name.split(".")[0] in ("glowtown", "main"):
            del sys.modules[name]
    sys.modules.update(modules)
    builtins.open = open_file
    return __import__("main").__dict__
