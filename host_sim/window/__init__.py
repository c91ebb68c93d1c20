"""The simulator's window: a picture of the toy, lit by what the firmware sends down the wires."""

import os
import warnings

# pygame greets on standard output as it is imported, where scripts expect only JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
warnings.filterwarnings("ignore", module="pygame")

from host_sim.window.loop import check_screen, run_window  # noqa: E402
from host_sim.window.scene import screenshot  # noqa: E402

__all__ = ["check_screen", "run_window", "screenshot"]
