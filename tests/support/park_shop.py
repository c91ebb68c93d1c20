"""Park & Shop for tests: whole bot games, and positions set by hand."""

import functools

from glowtown.rules.chance import Chance, Seeded
from glowtown.rules.park_shop import Bot, Rules
from glowtown_hardware.boards import board_for


@functools.cache
def town():
    return board_for("park-shop")


@functools.cache
def board():
    return town().for_rules()


def thought(generator):
    """What a bot's generator returns, and the number of slices that it took."""
    slices = 0
    while True:
        try:
            next(generator)
        except StopIteration as stop:
            return stop.value, slices
        slices += 1


def steps(game, levels, seed):
    """Plays a game out with bots, and yields each action with its events."""
    chance = Chance(Seeded(seed).read)
    bots = [Bot(level, Chance(Seeded(f"{seed}/{n}").read)) for n, level in enumerate(levels)]
    while not game.over:
        wanted = game.chance()
        action = chance.act(wanted) if wanted else thought(bots[game.player].choose(game))[0]
        yield action, game.apply(action)


def bot_game(levels, seed, **options):
    game = Rules(board(), len(levels), options)
    return game, [event for _, events in steps(game, levels, seed) for event in events]
