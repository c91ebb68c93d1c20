"""Park & Shop's options, sheet marks and help."""

from glowtown.app import lights
from glowtown.app.forms import Row
from glowtown.app.park_shop.seating import asks_sums, side_of
from glowtown.app.settings import PERSON
from glowtown.games import BOT_LEVELS
from glowtown.players import NAMES, SYMBOLS
from glowtown.rules.park_shop import FEWEST_CARDS, MOST_CARDS, USUAL_CARDS, USUAL_CASH
from glowtown.rules.park_shop.board import EXTRA, JAIL, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.app.settings import Settings
    from glowtown.rules.park_shop import Board

BOTS = BOT_LEVELS
SEATS = "Who is playing?"
SHEET = ("Yellow light: Extra Turn.", "Red lights: red corners.", "Blue light: the jail.")
HELP = (
    ("parking", "Park", ("Drive from home to any", "car park. A car throws", "one die.")),
    (
        "basket",
        "Shop",
        ("Walk to the shops that", "glow in your colour.", "A walker throws two dice."),
    ),
    (
        "home",
        "Go home",
        (
            "Walk back to your car,",
            "drive to your ticket's",
            "call, then home by an",
            "exact throw.",
        ),
    ),
    (
        "arrows",
        "Steer",
        (
            "Arrows turn at corners.",
            "BACK takes a turn back.",
            "DICE shows a good way,",
            "and DICE again goes.",
        ),
    ),
    (
        "eye",
        "Your list",
        ("Before you throw, press", "an arrow to see your", "list, ticket and errands."),
    ),
    (
        "card",
        "Cards",
        ("Stop on a grey crossing", "to take a card. Stop on", "Extra Turn to go again."),
    ),
    ("dice", "Doubles", ("A walker's double earns", "another turn. Three in", "a row means jail!")),
    (
        "chat",
        "Meeting",
        ("Two walkers or two cars", "that stop on one square", "each miss a turn."),
    ),
    (
        "coins",
        "Money",
        ("Throw for each price. Run", "out, and you go home.", "The most points wins."),
    ),
)
_CARDS = tuple(range(FEWEST_CARDS, MOST_CARDS + 1))
_CASH = (10, 15, 20, 25, 30, 40, 50, 75, 100, USUAL_CASH, 200)
_EITHER = (False, True)
_SIDES = ("Bottom", "Left", "Top", "Right")


def options(settings: "Settings") -> "dict[str, int]":
    return {
        "cards": settings.choice("park-shop.cards", _CARDS, USUAL_CARDS),
        "money": settings.choice("park-shop.money", _EITHER, False),
        "cash": settings.choice("park-shop.cash", _CASH, USUAL_CASH),
        "random_homes": settings.choice("park-shop.random_homes", _EITHER, False),
    }


def rows(settings: "Settings", seats: "list[str]") -> "list[Row]":
    chosen = options(settings)
    sums = [settings.get("currency") + str(cash) for cash in _CASH]
    rows = [
        Row(icon, label, "park-shop." + key, choices, chosen[key], names)
        for icon, label, key, choices, names in (
            ("basket", "Shops each", "cards", _CARDS, None),
            ("coins", "Money", "money", _EITHER, ("Off", "On")),
            ("note", "Start with", "cash", _CASH, sums),
            ("home", "Homes", "random_homes", _EITHER, ("Pick", "Random")),
        )
    ]
    people = [seat for seat, kind in enumerate(seats) if kind == PERSON]
    for seat in people:
        key, side = "side.%d" % seat, side_of(settings, seat)
        rows.append(Row(SYMBOLS[seat], NAMES[seat] + " sits", key, (0, 1, 2, 3), side, _SIDES))
    for seat in people:
        key, asks = "park-shop.sums.%d" % seat, asks_sums(settings, seat)
        rows.append(Row("sums", NAMES[seat] + " sums", key, _EITHER, asks, ("Off", "Ask")))
    return rows


def marks(board: "Board") -> "list[tuple[int, int]]":
    inks = {EXTRA: lights.AMBER, RED: lights.RED, JAIL: lights.BLUE}
    return [(cell, inks[kind]) for cell, kind in enumerate(board.kinds) if kind in inks]
