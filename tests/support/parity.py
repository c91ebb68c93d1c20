"""The same seed and presses must give the same events and frames on both interpreters."""

from support.interpreters import same_on_both


def assert_same_on_both(seed, commands, game=None, seats=None, options=None):
    """Returns what was seen after each command. Time starts at power-on, with nothing added."""
    job = {"seed": seed, "commands": commands, "game": game, "seats": seats, "options": options}
    trace = same_on_both("buttons.py", job)
    assert all(line["screen"] != "error" for line in trace)
    return trace
