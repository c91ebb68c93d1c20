"""Presses buttons, and prints a digest of every frame, with the display, sound and events."""

import binascii
import json
import sys

from host_sim.virtual.pico import Pico

if sys.implementation.name == "micropython":
    from host_sim.virtual.micropython_loader import load
else:
    from host_sim.loader import load

with open("job.json") as file:
    job = json.load(file)
pico = Pico(load, seed=job["seed"])
seen = {"frames": 0, "events": []}


def on_frame(frame):
    seen["frames"] = binascii.crc32(frame + str(pico.piezo.hertz).encode(), seen["frames"])
    session = pico.app.table.session
    if session is not None and session.game is not seen.get("game"):
        game = seen["game"] = session.game
        apply = game.apply

        def noting(action):
            events = apply(action)
            seen["events"] += events
            return events

        game.apply = noting


pico.boot()
pico.panel.on_frame = on_frame
if job["game"]:
    pico.start_game(job["game"], job["seats"], job["options"])
for command in job["commands"]:
    name, *words = command.split()
    method = getattr(pico, {"wait": "advance"}.get(name, name))
    method(*[int(word) if word.isdigit() else word for word in words])
    line = pico.status()
    line.update(frames=seen["frames"], events=seen["events"])
    line["display"] = binascii.crc32(pico.oled.pixels())
    print(json.dumps(line))
    seen["events"] = []
