"""Puts the emulated Pico's serial port on a loopback socket, where mpremote can reach it."""

import contextlib
import select
import socket
import threading
from collections.abc import Iterator

from host_sim.emulator.chip import MS, Chip
from host_sim.emulator.usb import Console


@contextlib.contextmanager
def serial_port(chip: Chip, console: Console) -> Iterator[str]:
    """Yields the port's name. Another thread runs the chip meanwhile, so leave it alone."""
    stop = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=_serve, args=(chip, console, listener, stop))
        thread.start()
        try:
            yield f"socket://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            stop.set()
            thread.join()


def _serve(chip: Chip, console: Console, listener: socket.socket, stop: threading.Event) -> None:
    client: socket.socket | None = None
    while not stop.is_set():
        chip.run(2 * MS)
        printed = console.take()
        patience = 0.002 if chip.asleep and not printed else 0
        try:
            if client and printed:
                client.sendall(printed)
            if not select.select([client or listener], [], [], patience)[0]:
                continue
            if not client:
                client = listener.accept()[0]
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            elif typed := client.recv(4096):
                console.send(typed)
            else:
                raise ConnectionResetError
        except ConnectionError:
            if client:
                client.close()
            client = None
    if client:
        client.close()
