"""Measures the firmware on the emulated Pico. docs/performance.md has the method."""
