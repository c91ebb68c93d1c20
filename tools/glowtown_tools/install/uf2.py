"""The UF2 container, as far as the RP2040's boot ROM understands it."""

import struct

MAGIC_START = b"UF2\nWQ]\x9e"
MAGIC_END = b"0o\xb1\n"
BLOCK = struct.Struct("<8s6I476s4s")
NOT_FOR_FLASH, HAS_FAMILY = 0x1, 0x2000
RP2040 = 0xE48BFF56

FLASH_START, FLASH_LIMIT = 0x10000000, 16 * 1024 * 1024
PAGE, SECTOR = 256, 4096
ERASED = b"\xff"


def decode(data: bytes) -> bytes:
    """The flash that the file describes, from its start. ValueError says what is wrong with it."""
    if not data.startswith(MAGIC_START):
        raise ValueError("isn't a UF2 file")
    if len(data) % BLOCK.size:
        raise ValueError("is cut short")
    flash, numbers, promised = bytearray(), set(), 0
    for start, flags, address, size, number, count, family, page, end in BLOCK.iter_unpack(data):
        if (start, end) != (MAGIC_START, MAGIC_END):
            raise ValueError("is damaged")
        if flags & NOT_FOR_FLASH:
            continue
        if not flags & HAS_FAMILY or family != RP2040:
            raise ValueError("is for another chip than the Pico's RP2040")
        at = address - FLASH_START
        if size != PAGE or at % PAGE or not 0 <= at < FLASH_LIMIT:
            raise ValueError("writes outside the flash")
        flash += ERASED * (at - len(flash))
        flash[at : at + PAGE] = page[:PAGE]
        numbers.add(number)
        promised = count
    if len(numbers) < promised:
        raise ValueError("is cut short")
    return bytes(flash)


def encode(regions: dict[int, bytes]) -> bytes:
    """A file that writes each region at its offset in the flash."""
    pages = []
    for offset, region in sorted(regions.items()):
        # The boot ROM loses data that follows a part-filled sector (erratum RP2040-E14).
        region += ERASED * (-len(region) % SECTOR)
        pages += [(offset + at, region[at : at + PAGE]) for at in range(0, len(region), PAGE)]
    return b"".join(
        BLOCK.pack(
            MAGIC_START, HAS_FAMILY, FLASH_START + at, PAGE, n, len(pages), RP2040, page, MAGIC_END
        )
        for n, (at, page) in enumerate(pages)
    )
