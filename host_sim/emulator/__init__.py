"""Glowtown's board round an emulated RP2040, which runs a real MicroPython build.

The modules here need the `emulator` extra.
"""
