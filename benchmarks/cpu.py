"""Whole processes, timed by the CPU that they use, which a busy machine sways least."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def cpu_of_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def environment(folder: str, source: Path = ROOT / "src") -> dict[str, str]:
    """With no homebrew in use, and bytecode kept as it is for an installed copy."""
    own = {"PYTHONPATH": str(source), "QUICKDELVE_DATA": folder, "PYTHONDONTWRITEBYTECODE": ""}
    return os.environ | own


def python(*arguments: object, source: Path = ROOT / "src") -> tuple[float, str]:
    """The CPU seconds of one run of Python, and what it printed."""
    with tempfile.TemporaryDirectory() as folder:
        before = cpu_of_children()
        command = [sys.executable, *map(str, arguments)]
        printed = subprocess.check_output(command, env=environment(folder, source), text=True)
        return cpu_of_children() - before, printed
