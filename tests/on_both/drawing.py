"""Draws at random, on and off the edges, with whichever framebuf this interpreter has."""

import binascii
import json
import sys

from glowtown.rules.chance import Chance, Seeded

if sys.implementation.name == "micropython":
    import framebuf
else:
    from host_sim import framebuf

source = Seeded(1)
below = Chance(source.read).below
buffer = bytearray(1024)
frame = framebuf.FrameBuffer(buffer, 128, 64, framebuf.MONO_VLSB)
negative = framebuf.FrameBuffer(bytearray(b"\x01\x00"), 2, 1, framebuf.MONO_VLSB)
for _ in range(300):
    x, y, width, height, colour = below(170) - 30, below(110) - 30, below(40), below(40), below(2)
    frame.fill_rect(x, y, width, height, colour)
    frame.rect(y, x, width + 1, height + 1, colour)
    frame.hline(x, y + 3, width, 1 - colour)
    frame.vline(x + 3, y, height, 1 - colour)
    frame.pixel(x, y, 1)
    picture = (source.read(5 * width + 5), width + 1, height + 1, framebuf.MONO_VLSB)
    frame.blit(picture, x + 9, y - 5, below(3) - 1, negative if colour else None)
    print(json.dumps(binascii.crc32(buffer)))
