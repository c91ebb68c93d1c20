"""Runs `glowtown` as a person does."""

import os
import subprocess
import sys


def glowtown(*arguments, environment=None):
    done = subprocess.run(
        [sys.executable, "-c", "from glowtown_tools.cli import main; main()", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=environment or os.environ,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
