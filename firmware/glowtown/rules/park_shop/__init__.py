"""Park & Shop: rules P1 to P27 and M1 to M9 of docs/park-shop.md.

Besides throws and shuffles there are two actions: ("home", cell), and ("move", cells), which
lists each square stepped on.
"""

from glowtown.rules.park_shop.board import Board
from glowtown.rules.park_shop.bots import Bot
from glowtown.rules.park_shop.referee import Rules
from glowtown.rules.park_shop.state import (
    FEWEST_CARDS,
    MOST_CARDS,
    MOST_CASH,
    USUAL_CARDS,
    USUAL_CASH,
)

__all__ = [
    "FEWEST_CARDS",
    "MOST_CARDS",
    "MOST_CASH",
    "USUAL_CARDS",
    "USUAL_CASH",
    "Board",
    "Bot",
    "Rules",
]
