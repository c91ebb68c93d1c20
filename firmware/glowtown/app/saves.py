"""The saved game, and the record of its actions. Both formats are in docs/formats.md."""

import json

from glowtown.app.settings import are_seats
from glowtown.boards import open_board
from glowtown.drivers import storage
from glowtown.games import GAMES
from glowtown.rules import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from glowtown.rules.game import Action

VERSION = 1
NEWER, OTHER_BOARD, DAMAGED = "newer", "other board", "damaged"
RECORD, OLD_RECORD = "glowtown-record.txt", "glowtown-record-old.txt"
_MOST_RECORD_BYTES = 100_000


def board_id(game: str) -> str:
    pack = open_board(game)
    pack.close()
    return "%08x" % pack.identity


class Saved:
    """An unfinished game. Raises ValueError for contents that can't be one."""

    def __init__(self, contents: bytes) -> None:
        line, _, self.snapshot = contents.partition(b"\n")
        facts = json.loads(line)
        kinds = (str, str, list, dict, list, list, int, int)
        if not isinstance(facts, list) or tuple(type(fact) for fact in facts) != kinds:
            raise ValueError("not a saved game")
        self.game, self.board, self.seats, self.options = facts[:4]
        self.again, self.ahead, self.number, self.recorded = facts[4:]
        if not (
            self.game in GAMES
            and are_seats(self.seats, self.game)
            and all(type(face) is int and 1 <= face <= 6 for face in self.again + self.ahead)
            and all(isinstance(value, (int, bool)) for value in self.options.values())
        ):
            raise ValueError("not a saved game")


class Saves:
    def __init__(self) -> None:
        self.problem: str | None = None  # why what is in flash can't be used
        self._slots = storage.Slots("glowtown-save")
        self._looked = False

    def load(self) -> "Saved | None":
        """The unfinished game, if it can be carried on. If not, `problem` may say why."""
        stored = self._slots.load()
        self._looked = True
        self.problem = DAMAGED if self._slots.damaged else None
        if stored is None:
            return None
        version, contents = stored
        try:
            if version != VERSION:
                self.problem = NEWER
            elif contents:
                saved = Saved(contents)
                if saved.board == board_id(saved.game):
                    return saved
                self.problem = OTHER_BOARD
        except ValueError:
            self.problem = DAMAGED
        return None

    def store(self, facts: "list[Any]", snapshot: bytes) -> None:
        """Save a game: the facts are those that `Saved` reads, in its order."""
        self._store(json.dumps(facts, separators=(",", ":")).encode() + b"\n" + snapshot)

    def finish(self) -> None:
        """Note that there is no game to carry on."""
        self._store(b"")

    def _store(self, contents: bytes) -> None:
        if not self._looked:
            self.load()
        if self.problem:
            self._slots.set_aside()
            self.problem = None
        self._slots.store(VERSION, contents)


class Recorder:
    """Gathers a game's actions, and adds them to its record when the game is saved."""

    def __init__(self, number: int, header: str, count: int = 0) -> None:
        """Start a record with its header, or with none carry on after `count` actions.

        The game's number is in its save and its record, so no game adds to another's record.
        """
        self.number = number
        self.count = count  # negative once the record has a gap, and is given up
        self._fresh = bool(header)
        label = "# game number %d\n" % number
        self._unwritten = header + label if header else ""
        if not header:
            if label.encode() not in storage.read(RECORD, 256):
                self.count = -1
            self.rewind(count)

    def add(self, action: "Action") -> None:
        if self.count >= 0:
            self.count += 1
            self._unwritten += record.action_line(action)

    def rewind(self, count: int) -> None:
        if self.count >= 0:
            self.count = count
            self._unwritten += record.rewind_line(count)

    def write(self) -> None:
        text, self._unwritten = self._unwritten, ""
        fresh, self._fresh = self._fresh, False
        try:
            if fresh:
                storage.retire(RECORD, OLD_RECORD)
            elif not 0 < storage.size_of(RECORD) < _MOST_RECORD_BYTES:
                self.count = -1
            if text and self.count >= 0:
                storage.append(RECORD, text)
        except OSError:
            self.count = -1  # the save matters more, and may yet fit
