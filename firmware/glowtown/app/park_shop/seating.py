"""What each person chose at set-up: where they sit, and whether to be asked sums."""

from glowtown.drivers.buttons import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.app.settings import Settings

ARROWS = (UP, RIGHT, DOWN, LEFT)  # clockwise, like the board's WAYS


def side_of(settings: "Settings", seat: int) -> int:
    """Quarter turns clockwise round the table, from the bottom of the sheet."""
    return settings.choice("side.%d" % seat, (0, 1, 2, 3), 0)


def way_of(settings: "Settings", seat: int, arrow: int) -> int:
    """The place in WAYS of the direction that an arrow points, seen from this seat."""
    return (ARROWS.index(arrow) + side_of(settings, seat)) % 4


def asks_sums(settings: "Settings", seat: int) -> bool:
    return settings.choice("park-shop.sums.%d" % seat, (False, True), False)
