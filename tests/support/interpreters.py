"""Runs a script from tests/on_both under CPython or real MicroPython."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@functools.cache
def find_micropython():
    """One that is named must work. One that is merely on PATH must be new enough."""
    if named := os.environ.get("GLOWTOWN_MICROPYTHON"):
        return named
    if found := shutil.which("micropython"):
        ask = [found, "-c", "import sys; print(sys.implementation.version)"]
        version = subprocess.run(ask, capture_output=True, text=True).stdout
        if [int(part) for part in re.findall(r"\d+", version)[:2]] >= [1, 28]:
            return found
    return None


def run_script(name, job, micropython):
    """The JSON lines that the script prints, given a job."""
    command = [find_micropython(), "-X", "heapsize=16M"] if micropython else [sys.executable]
    path = os.pathsep.join([str(ROOT / "firmware"), str(ROOT), ".frozen"])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "job.json").write_text(json.dumps(job))
        done = subprocess.run(
            [*command, str(ROOT / "tests/on_both" / name)],
            cwd=folder,
            env={**os.environ, "MICROPYPATH": path},
            capture_output=True,
            encoding="utf-8",
        )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    assert "Traceback" not in done.stdout + done.stderr, done.stdout[-2000:] + done.stderr[-2000:]
    return [json.loads(line) for line in done.stdout.splitlines()]


def same_on_both(name, job):
    here, there = run_script(name, job, False), run_script(name, job, True)
    assert here
    for number, (one, other) in enumerate(zip(here, there, strict=True)):
        assert one == other, f"line {number} of {name} differs"
    return there
