"""The ready-made prints and pictures that are committed under hardware/sheets/."""

import io

from PIL import Image

from glowtown.games import GAMES
from glowtown_hardware.artwork.glow_test import glow_test
from glowtown_hardware.artwork.labels import label_image, labels
from glowtown_hardware.artwork.overlay import overlay
from glowtown_hardware.artwork.pages import Printer
from glowtown_hardware.artwork.rules_card import rules_card
from glowtown_hardware.artwork.sheet import sheet_image
from glowtown_hardware.boards import board_for
from glowtown_hardware.dimensions import BUILDS


def generated() -> dict[str, bytes]:
    """The content of each file, by its path from hardware/."""
    boards = {game: board_for(game) for game in GAMES}
    files = {"labels.png": _png(label_image(820))}
    for game, board in boards.items():
        files[f"{game}.png"] = _png(sheet_image(board, 1024))
        files[f"a3/{game}-table.pdf"] = overlay(board, BUILDS["table"], Printer("a3"))
    for paper in ("a4", "letter"):
        printer = Printer(paper)
        files[f"{paper}/labels.pdf"] = labels(printer)
        for game in GAMES:
            files[f"{paper}/{game}-rules.pdf"] = rules_card(game, printer)
        for name, build in BUILDS.items():
            files[f"{paper}/glow-test-{name}.pdf"] = glow_test(build, printer)
            for game, board in boards.items():
                files[f"{paper}/{game}-{name}.pdf"] = overlay(board, build, printer)
    return {f"sheets/{path}": content for path, content in sorted(files.items())}


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
