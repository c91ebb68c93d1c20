"""The wires, faked: parts and MicroPython modules that run under CPython and MicroPython alike."""
