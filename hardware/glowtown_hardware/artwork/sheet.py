"""A board's picture, which is the same on paper and in the simulator."""

from PIL import Image

from glowtown.wiring import SIDE
from glowtown_hardware.artwork import bus_stop
from glowtown_hardware.artwork.document import Document, page_image
from glowtown_hardware.artwork.palette import CREAM
from glowtown_hardware.artwork.pen import Pen
from glowtown_hardware.boards.base import BoardFile
from glowtown_hardware.boards.bus_stop import Route

_PITCH = 10


def draw_sheet(pen: Pen, board: BoardFile, names: bool = True) -> None:
    """Fills the square from (0, 0) to (16, 16). The LED at (x, y) is under (x + 0.5, y + 0.5)."""
    with pen.inside(0, 0, SIDE, SIDE):
        if isinstance(board, Route):
            bus_stop.draw(pen, board)
        else:
            pen.box(0, 0, SIDE, SIDE, CREAM)


def sheet_image(board: BoardFile, pixels: int) -> Image.Image:
    """The 16 x 16 cells with no margin, in RGB, `pixels` wide and high."""
    document = Document(board.name)
    with document.page(SIDE * _PITCH, SIDE * _PITCH) as pen, pen.at(0, 0, _PITCH):
        draw_sheet(pen, board)
    return page_image(document.pdf(), pixels)
