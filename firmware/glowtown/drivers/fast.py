"""The hot loops: as machine code where the interpreter can run it, and otherwise as Python."""

try:
    from glowtown.drivers.viper import follow, limit, stamp, write
except (ImportError, SyntaxError):  # CPython, or a MicroPython that can't emit machine code
    from glowtown.drivers.loops import follow, limit, stamp, write

__all__ = ["follow", "limit", "stamp", "write"]
