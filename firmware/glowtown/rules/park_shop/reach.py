"""Finds everywhere that a throw can end, a few squares at a time."""

from glowtown.rules.park_shop.board import CROSSING, NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from glowtown.rules.park_shop.state import State

SLICE = 12  # squares looked at between yields


class Reach:
    """The ways to finish the mover's throw from a square: one for each end and heading.

    A step is one small int, its square | the square before << 8 | the step before's index << 16,
    because a list of paths would be hundreds of heap objects.
    """

    def __init__(self, game: "State", square: int, behind: int, steps: int) -> None:
        self._game, self._left, self._walking = game, steps, game.shopper.walking
        self._steps = [square | behind << 8]
        self.stops = game.stops(game.shopper)
        self.entries: list[int] = []  # the last step into each stop in reach, nearest first
        self.ends: list[int] = []  # the last step of each move that stays in the street

    def search(self) -> "Generator[None, None, None]":
        steps, stops, ways = self._steps, self.stops, self._game.ways
        entered: list[int] = []
        start = 0
        for _ in range(self._left):
            seen = set()
            end = len(steps)
            for index in range(start, end):
                square = steps[index] & 255
                for way in ways(square, steps[index] >> 8 & 255, stops):
                    step = way | square << 8
                    if way in stops:
                        if way not in entered:
                            entered.append(way)
                            self.entries.append(step | index << 16)
                    elif step not in seen:
                        seen.add(step)
                        steps.append(step | index << 16)
                if index % SLICE == SLICE - 1:
                    yield
            start = end
        self.ends = steps[start:]

    def heading(self, step: int) -> int:
        """P9: the square that the mover could not turn back to after ending on this step."""
        free = self._walking or self._game.board.kinds[step & 255] >= CROSSING
        return NOWHERE if free else step >> 8 & 255

    def path(self, step: int) -> "tuple[int, ...]":
        squares = [step & 255]
        while step >> 16:
            step = self._steps[step >> 16]
            squares.append(step & 255)
        return tuple(reversed(squares))
