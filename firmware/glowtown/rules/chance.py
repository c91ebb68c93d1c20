"""All chance, drawn without bias from one injected source of random bytes."""

import hashlib

from glowtown.rules.game import THROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.rules.game import Action


class Chance:
    """Throws and shuffles from `random_bytes(count)`: `os.urandom`, or `Seeded(...).read`."""

    def __init__(self, random_bytes: "Callable[[int], bytes]") -> None:
        self._random_bytes = random_bytes
        self.ahead: list[int] = []  # faces already decided, which are thrown before any new one

    def below(self, limit: int) -> int:
        """An even choice from range(limit), for a limit of at most 65,536."""
        # Numbers past the last whole multiple of the limit would favour the low results.
        fair = 65536 - 65536 % limit
        while True:
            pair = self._random_bytes(2)
            number = pair[0] << 8 | pair[1]
            if number < fair:
                return number % limit

    def look_ahead(self, count: int) -> None:
        """Decide the next faces now, so that a save can hold them and no power cut re-rolls."""
        while len(self.ahead) < count:
            self.ahead.append(self.below(6) + 1)

    def throw(self, dice: int) -> "tuple[int, ...]":
        self.look_ahead(dice)
        faces = tuple(self.ahead[:dice])
        del self.ahead[:dice]
        return faces

    def shuffle(self, count: int) -> "tuple[int, ...]":
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            pick = self.below(last + 1)
            order[last], order[pick] = order[pick], order[last]
        return tuple(order)

    def act(self, wanted: "tuple[str, int]") -> "Action":
        """The action that `Game.chance` asked for."""
        kind, count = wanted
        return kind, self.throw(count) if kind == THROW else self.shuffle(count)


class Seeded:
    """Repeatable random bytes, the same on every interpreter: SHA-256 of a seed and a counter."""

    def __init__(self, seed: "int | str") -> None:
        self._seed = str(seed)
        self._blocks = 0
        self._pool = b""

    def read(self, count: int) -> bytes:
        while len(self._pool) < count:
            self._pool += hashlib.sha256(("%s/%d" % (self._seed, self._blocks)).encode()).digest()
            self._blocks += 1
        taken, self._pool = self._pool[:count], self._pool[count:]
        return taken
