"""Runs whole processes, and takes their time and memory."""

import os
import statistics
import subprocess
import tempfile
import time

from engines import Command

# The same word forms and dates for everyone who runs this.
ENVIRONMENT = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "TZ": "UTC"}
# Both Daybook and ripgrep exit with 1 when they find nothing, and then say nothing on standard error.
NOTHING_FOUND = 1


def run(command: Command) -> subprocess.CompletedProcess:
    done = subprocess.run(command, env=ENVIRONMENT, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode and (done.returncode != NOTHING_FOUND or done.stderr):
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stderr.decode(errors='replace')}")
    return done


def seconds(command: Command) -> float:
    start = time.perf_counter()
    run(command)
    return time.perf_counter() - start


def medians(commands: list[Command], runs: int) -> list[float]:
    """In seconds. The commands take turns, so that a busy spell slows all alike. The first round only warms caches."""
    rounds = [[seconds(command) for command in commands] for _ in range(runs + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:])]


def seconds_and_bytes(command: Command) -> tuple[float, int]:
    """Peak memory comes from GNU time, since a child of Python starts with Python's own peak on its account."""
    with tempfile.NamedTemporaryFile() as report:
        elapsed = seconds(["time", "--format", "%M", "--output", report.name, *command])
        return elapsed, int(report.read().split()[-1]) * 1024
