"""As much of MicroPython's `framebuf` as the firmware uses. Tests hold it to the real one."""

MONO_VLSB = 0
Source = tuple[bytes | memoryview, int, int, int]


class FrameBuffer:
    """It works a column at a time, held as one integer with the top pixel in its lowest bit."""

    def __init__(self, buffer: bytearray, width: int, height: int, layout: int) -> None:
        if layout != MONO_VLSB:
            raise ValueError("only MONO_VLSB is simulated")
        self._buffer, self._width, self._height = buffer, width, height
        self._pages = (height + 7) // 8

    def _paint(self, x: int, y: int, bits: int, colour: int) -> None:
        if bits and 0 <= x < self._width:
            bits = (bits << y if y >= 0 else bits >> -y) & (1 << self._height) - 1
            column = int.from_bytes(self._buffer[x :: self._width], "little")
            column = column | bits if colour else column & ~bits
            self._buffer[x :: self._width] = column.to_bytes(self._pages, "little")

    def fill(self, colour: int) -> None:
        self._buffer[:] = bytes([255 if colour else 0]) * len(self._buffer)

    def pixel(self, x: int, y: int, colour: int | None = None) -> int | None:
        if colour is None:
            return self._buffer[y // 8 * self._width + x] >> y % 8 & 1
        self._paint(x, y, 1, colour)
        return None

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for column in range(x, x + width):
            self._paint(column, y, (1 << max(height, 0)) - 1, colour)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.hline(x, y, width, colour)
        self.hline(x, y + height - 1, width, colour)
        self.vline(x, y, height, colour)
        self.vline(x + width - 1, y, height, colour)

    def blit(
        self, source: Source, x: int, y: int, key: int = -1, palette: "FrameBuffer | None" = None
    ) -> None:
        data, width, height, _ = source
        data, whole = bytes(data[: width * ((height + 7) // 8)]), (1 << height) - 1
        for level in (0, 1):
            colour = level if palette is None else palette.pixel(level, 0) or 0
            if colour != key:
                for column in range(width):
                    bits = int.from_bytes(data[column::width], "little")
                    self._paint(x + column, y, (bits if level else ~bits) & whole, colour)
