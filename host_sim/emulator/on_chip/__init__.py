"""MicroPython programs that measure the firmware. They run only on the emulated chip."""
