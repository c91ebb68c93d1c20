"""Builds `glowtown/names.mpy`, whose only job is to be loaded first.

MicroPython keeps every name that it has ever loaded, in tables that double in size. Late in an
evening the heap has no hole big enough for the next table, and the names lie scattered through it.
This module mentions them all, so that the tables are made at power-on, while the heap is whole.
"""

from collections.abc import Iterable

PATH = "glowtown/names.mpy"
SOURCE = "raise ImportError  # a module that fails is forgotten, and its names stay\n"
HEADER_BYTES = 4


def with_names_of(modules: Iterable[bytes], carrier: bytes) -> bytes:
    """The compiled `carrier`, with every name of the modules added to its own."""
    own, constants, end = _names(carrier)
    others = sorted({name for module in modules for name in _names(module)[0]} - set(own))
    counts = _encode(len(own) + len(others)) + _encode(constants)
    return carrier[:HEADER_BYTES] + counts + b"".join(own + others) + carrier[end:]


def _names(module: bytes) -> tuple[list[bytes], int, int]:
    """An .mpy file's table of names as encoded, its number of constants, and the table's end."""
    count, at = _decode(module, HEADER_BYTES)
    constants, at = _decode(module, at)
    names = []
    for _ in range(count):
        length, end = _decode(module, at)
        if not length & 1:  # an odd one stands for a name that is built in
            end += length // 2 + 1
        names.append(module[at:end])
        at = end
    return names, constants, at


def _decode(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits a byte, highest first, with the top bit set on all but the last."""
    number = 0
    while True:
        number, at = number << 7 | data[at] & 0x7F, at + 1
        if data[at - 1] < 0x80:
            return number, at


def _encode(number: int) -> bytes:
    encoded = [number & 0x7F]
    while number := number >> 7:
        encoded.append(0x80 | number & 0x7F)
    return bytes(reversed(encoded))
