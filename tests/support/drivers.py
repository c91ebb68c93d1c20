"""The real drivers on a virtual circuit, with no app above them."""

from glowtown.wiring import Wiring
from host_sim.loader import World
from host_sim.virtual.circuit import Circuit, Namespace


def bench(**overrides):
    """The circuit, and the firmware's Parts wired to it."""
    circuit = Circuit(Wiring(overrides))
    world = World({**circuit.modules(), "os": Namespace(urandom=None)}, open)
    return circuit, world.module("glowtown.drivers.parts").Parts(Wiring(overrides))


def milliseconds(circuit, count):
    for _ in range(count):
        circuit.clock.us += 1000
        yield circuit.clock.ticks_ms()
