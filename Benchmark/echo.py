"""How soon the interactive screen shows a key that arrives while it is searching."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

from engines import Command

# No word has it, so on the screen it can only be the echo.
PROBE = b"`"
BACKSPACE, CLEAR_LINE = b"\x7f", b"\x15"


def drain(terminal: int, quiet: float) -> None:
    while select.select([terminal], [], [], quiet)[0]:
        os.read(terminal, 1 << 16)


def echo_of_probe(terminal: int) -> float:
    start = time.perf_counter()
    os.write(terminal, PROBE)
    while select.select([terminal], [], [], 10)[0]:
        if PROBE in os.read(terminal, 1 << 16):
            return time.perf_counter() - start
    raise TimeoutError("the screen did not echo a key")


def measure(command: Command, queries: list[str]) -> list[tuple[float, str]]:
    """Types each query, and follows each letter with the probe. Returns the seconds, and what had been typed."""
    terminal, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("HHHH", 36, 120, 0, 0))
    environment = os.environ | {"TERM": "xterm"}
    times = []
    with subprocess.Popen(command, stdin=device, stdout=device, stderr=device, env=environment) as screen:
        try:
            drain(terminal, quiet=0.5)
            for query in queries:
                for end, letter in enumerate(query, 1):
                    os.write(terminal, letter.encode())
                    time.sleep(0.003)
                    times.append((echo_of_probe(terminal), query[:end]))
                    os.write(terminal, BACKSPACE)
                    drain(terminal, quiet=0.4)
                os.write(terminal, CLEAR_LINE)
                drain(terminal, quiet=0.1)
        finally:
            screen.terminate()
    return times
