"""Under MicroPython: plays at random, and prints the heap in use on each return to the title."""

import gc
import json

from glowtown.rules.chance import Chance, Seeded
from host_sim.virtual.micropython_loader import load
from host_sim.virtual.pico import Pico

BUTTONS = ("dice", "dice", "dice", "dice", "up", "down", "left", "right", "back")

with open("job.json") as file:
    job = json.load(file)
chance = Chance(Seeded(job["seed"]).read)
pico = Pico(load, seed=job["seed"])
pico.boot()
for lap in range(job["laps"]):
    pico.start_game(("bus-stop", "park-shop")[lap % 2], ["person", "easy"])
    for _ in range(job["presses"]):
        if chance.below(60):
            pico.press(BUTTONS[chance.below(len(BUTTONS))])
        else:
            pico.hold("back", 700)
        pico.advance(chance.below(300))
    # Measure in the same place each time: at the first throw of a new game.
    pico.start_game("bus-stop", ["person", "person"], {"laps": 1})
    pico.advance(3000)
    pico.flash.files.clear()
    gc.collect()
    print(json.dumps(gc.mem_alloc()))
