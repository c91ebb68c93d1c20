"""Reads a snapshot back, and refuses any that play could not go on from."""

import struct

from glowtown.rules.park_shop.board import (
    CROSSING,
    ERRAND,
    HOME,
    JAIL_TURNS,
    LOT,
    NOWHERE,
    SHOPPING,
    STEPS,
)
from glowtown.rules.park_shop.state import (
    DEALING_HOMES,
    MOVING,
    OPENING,
    OVER,
    PAYING,
    PICKING,
    PIECE_LAYOUT,
    SHUFFLING,
    SNAPSHOT_VERSION,
    TABLE_LAYOUT,
    THROWING,
    State,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.rules.park_shop.state import Shopper


def restore(game: State, snapshot: bytes) -> None:
    # A scratch game takes it first, so that a bad snapshot changes nothing.
    trial = State(game.board, game.players, game.options)
    _read(trial, bytes(snapshot))
    _check_cards(trial)
    for seat, shopper in enumerate(trial.shoppers):
        _check_shopper(trial, seat, shopper)
    _check_turn(trial)
    _read(game, bytes(snapshot))


def _need(condition: object, what: str) -> None:
    if not condition:
        raise ValueError("not a Park & Shop position: wrong " + what)


def _read(game: State, snapshot: bytes) -> None:
    at, size = struct.calcsize(TABLE_LAYOUT), struct.calcsize(PIECE_LAYOUT)
    _need(len(snapshot) > at + size * game.players, "length")
    table = struct.unpack_from(TABLE_LAYOUT, snapshot)
    version, game.phase, game.player, game.first, red, white = table[:6]
    game.doubles, game.extra_turns, game.turns = table[6:]
    _need(version == SNAPSHOT_VERSION, "version")
    _need(game.phase <= OVER and max(game.player, game.first) < game.players, "turn")
    _need(max(red, white) <= 6 and (red or not white), "dice")
    game.dice = tuple(face for face in (red, white) if face)
    game.over = game.phase == OVER
    for one in game.shoppers:
        piece = struct.unpack_from(PIECE_LAYOUT, snapshot, at)
        one.square, one.behind, one.home, one.lot, flags = piece[:5]
        one.owed, one.bought, one.opening, one.cash = piece[5:]
        _need(flags < 4, "flags")
        one.walking, one.broke = bool(flags & 1), bool(flags & 2)
        at += size
    piles = []
    while at < len(snapshot):
        piles.append(snapshot[at + 1 : at + 1 + snapshot[at]])
        at += 1 + snapshot[at]
    _need(at == len(snapshot) and len(piles) == 5 + 2 * game.players, "length")
    game.decks, game.bills = piles[:4], piles[4]
    for seat, one in enumerate(game.shoppers):
        one.hand, one.held = piles[5 + 2 * seat : 7 + 2 * seat]


def _check_cards(game: State) -> None:
    starts = game.board.deck_starts
    hands = b"".join([shopper.hand for shopper in game.shoppers])
    held = b"".join([shopper.held for shopper in game.shoppers])
    shuffled = 4
    if game.phase <= SHUFFLING:
        shuffled = len([deck for deck in game.decks if deck])
        _need(shuffled < (4 if game.phase == SHUFFLING else 1), "decks")
    _need(sorted(b"".join(game.decks) + hands + held) == list(range(starts[shuffled])), "cards")
    for deck, cards in enumerate([game.decks[SHOPPING] + hands] + game.decks[1:]):
        _need(not cards or starts[deck] <= min(cards) <= max(cards) < starts[deck + 1], "decks")
    _need(not held or (min(held) >= starts[1] and game.phase >= THROWING), "cards")


def _check_shopper(game: State, seat: int, one: "Shopper") -> None:
    board, kinds = game.board, game.board.kinds
    size = game.hand_size if game.phase > SHUFFLING else 0
    _need(len(one.hand) == len({board.places[card] for card in one.hand}) == size, "hand")
    _need(one.bought < 1 << size and one.owed <= JAIL_TURNS and one.opening <= 12, "count")
    _need(one.cash <= game.starting_cash, "cash")
    _need(one.broke == (game.money and not one.cash and not one.list_done()), "cash")
    picked = (seat - game.first) % game.players < (game.player - game.first) % game.players
    if game.phase >= THROWING or (game.phase == PICKING and picked):
        _need(kinds[one.home] == HOME and kinds[one.square], "square")
        _need([other.home for other in game.shoppers].count(one.home) == 1, "home")
    else:
        _need(one.home == NOWHERE, "home")
    if game.phase < THROWING:
        _need(one.square == one.home and one.lot == NOWHERE, "square")
        _need(not one.owed and one.cash == game.starting_cash, "count")
    if one.lot == NOWHERE:
        _need(not one.walking and not one.bought, "lot")
    else:
        _need(kinds[one.lot] == LOT and (one.walking or one.broke or one.list_done()), "lot")
    if one.behind != NOWHERE:
        _need(not one.walking and kinds[one.square] < CROSSING, "heading")
        _need(one.behind - one.square in STEPS[board.streets[one.square]], "heading")
    _need(not (one.broke and game.due(one)), "errands")
    _need(one.walking or not game.errands(one, True), "errands")
    settling = seat == game.player and game.phase >= PAYING
    _need(game.phase < THROWING or settling or one.square not in game.stops(one), "square")


def _check_turn(game: State) -> None:
    board, mover, phase = game.board, game.shopper, game.phase
    _need(game.doubles < 3 and bool(game.bills) == (phase == PAYING), "turn")
    _need(bool(game.dice) == (phase in (MOVING, PAYING)), "dice")
    _need(phase == PAYING or not mover.owed, "turn")
    if phase == OPENING:
        _need(not mover.opening, "turn")
    elif phase < THROWING:
        _need(phase == PICKING or game.player == game.first, "turn")
        dealt = bool(game.options.get("random_homes"))
        _need(phase == SHUFFLING or dealt == (phase == DEALING_HOMES), "turn")
    elif phase == MOVING:
        _need(len(game.dice) == 1 + mover.walking, "dice")
        _need(not 0 < game.steps_home(mover) < game.dice[0], "dice")
    elif phase == PAYING:
        _need(game.money and not mover.broke and len(set(game.bills)) == len(game.bills), "bills")
        here = [card for card in game.due(mover) if board.places[card] == mover.square]
        drawn = [card for card in mover.held if board.effects[card] != ERRAND]
        _need(list(game.bills) in (here, here + drawn[-1:]), "bills")
    elif phase == OVER:
        _need(mover.square == mover.home, "square")
