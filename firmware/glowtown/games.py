"""The games on the shelf. Only the chosen one is ever imported."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GAMES = ("bus-stop", "park-shop")
TITLES = {"bus-stop": "Bus Stop", "park-shop": "Park & Shop"}
ICONS = {"bus-stop": "bus", "park-shop": "car"}
MOST_PLAYERS = {"bus-stop": 4, "park-shop": 6}
FEWEST_PLAYERS = 2
BOT_LEVELS = ("random", "easy", "hard")


def import_part(package: str, game: str) -> "Any":
    """The game's module inside `glowtown.<package>`."""
    return __import__("glowtown.%s.%s" % (package, game.replace("-", "_")), None, None, ("",))


def rules_for(game: str) -> "Any":
    """The game's rules module. It has `Board(pack)` and `Rules(board, players, options)`.

    A game in which players have choices also has `Bot(level, chance)`, whose `choose(game)` is
    a generator: it yields between slices of thought, and returns a legal action.
    """
    return import_part("rules", game)
