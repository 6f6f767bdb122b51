"""Run a program in a pseudo-terminal, type at it, and read and time what it draws.

    with Terminal(["top"], columns=120, rows=40) as term:
        term.wait_for("PID")
        print(term.press("space").last_byte_ms, term.text())

Output is timestamped as it is read and only emulated afterwards, so key timings leave out pyte's own
time. Queries to the terminal go unanswered, as on a plain one. CPU and memory figures need Linux.
"""

import contextlib
import os
import re
import select
import signal
import subprocess
import time
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pyte

_CURSOR_KEYS = {"up": "A", "down": "B", "right": "C", "left": "D", "home": "H", "end": "F"}
_KEYS = {
    "enter": "\r",
    "escape": "\x1b",
    "space": " ",
    "tab": "\t",
    "shift+tab": "\x1b[Z",
    "backspace": "\x7f",
    "delete": "\x1b[3~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    **{f"f{n}": f"\x1bO{final}" for n, final in enumerate("PQRS", 1)},
    **{f"shift+{name}": f"\x1b[1;2{final}" for name, final in _CURSOR_KEYS.items()},
    **{f"ctrl+{name}": f"\x1b[1;5{final}" for name, final in _CURSOR_KEYS.items()},
    **{f"ctrl+{chr(96 + n)}": chr(n) for n in range(1, 27)},
}
_APPLICATION_CURSOR_MODE = 1 << 5  # pyte keeps private mode n as n << 5.

# Sequences that pyte would print as text or raise on. None of them draws.
_UNSUPPORTED = re.compile(
    rb"\x1b\[[<=>][0-?]*[ -/]*[@-~]"  # kitty keyboard, modifyOtherKeys
    rb"|\x1b\[[0-?]*[ -/]+[@-~]"  # mode queries, cursor shape
    rb"|\x1b\[\?[0-?]*[@-gi-km-~]"  # private, other than set and reset mode
    rb"|\x1b\[[0-9;]*:[0-9;:]*m"  # attributes with sub-parameters
    rb"|\x1b[P\]_^][^\x07\x1b]*(?:\x07|\x1b\\)"  # DCS, OSC, APC, PM strings
)
_UNFINISHED = re.compile(rb"\x1b(?:\[[0-?]*[ -/]*|[P\]_^][^\x07\x1b]*\x1b?)?\Z")


class _Screen(pyte.Screen):
    """A pyte screen with the repeat and scroll commands that ncurses uses."""

    _last_character = " "

    def draw(self, data: str) -> None:
        super().draw(data)
        self._last_character = data[-1:] or self._last_character

    def repeat(self, count: int = 1) -> None:
        self.draw(self._last_character * max(count, 1))

    def scroll_up(self, count: int = 1) -> None:
        self._scroll(count, up=True)

    def scroll_down(self, count: int = 1) -> None:
        self._scroll(count, up=False)

    def _scroll(self, count: int, *, up: bool) -> None:
        top, bottom = self.margins or (0, self.lines - 1)
        row, self.cursor.y = self.cursor.y, bottom if up else top
        for _ in range(max(count, 1)):
            (self.index if up else self.reverse_index)()
        self.cursor.y = row


class _Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Emulator:
    """A terminal's screen, fed with a program's output. The output is parsed only when the screen is read."""

    def __init__(self, columns: int, rows: int) -> None:
        self.parsed = _Screen(columns, rows)
        self.unparsed: deque[tuple[float, bytes]] = deque()
        self._stream = _Stream(self.parsed)
        self._held = b""

    @property
    def screen(self) -> pyte.Screen:
        while self.unparsed:
            self.parse_one()
        return self.parsed

    def take(self, data: bytes) -> None:
        self.unparsed.append((time.perf_counter(), data))

    def parse_one(self) -> float:
        """Parse the oldest chunk of output, and return when it came."""
        arrived, data = self.unparsed.popleft()
        data = self._held + data
        cut = found.start() if (found := _UNFINISHED.search(data)) else len(data)
        self._held = data[cut:]
        self._stream.feed(_UNSUPPORTED.sub(b"", data[:cut]))
        return arrived


def key_bytes(key: str, *, application_mode: bool = False) -> bytes:
    """Return what a terminal sends for a named key ("left", "ctrl+c"), or other text as it is."""
    if key in _CURSOR_KEYS:
        return f"\x1b{'O' if application_mode else '['}{_CURSOR_KEYS[key]}".encode()
    return _KEYS.get(key, key).encode()


@dataclass(frozen=True)
class Repaint:
    """The output that followed a key. Times are None if there was none."""

    first_byte_ms: float | None
    last_byte_ms: float | None
    size: int


@dataclass(frozen=True)
class Idle:
    """What a program did while left alone. 100% is one whole core."""

    seconds: float
    size: int
    cpu_percent: float


class Terminal:
    """One program running in one pseudo-terminal.

    The program gets PATH, HOME, TERM and LANG, overlaid with `env`, and nothing else.
    """

    def __init__(
        self,
        command: Sequence[str],
        *,
        columns: int = 80,
        rows: int = 24,
        env: Mapping[str, str] | None = None,
        cwd: Path | str | None = None,
    ) -> None:
        self.command = list(command)
        self.env = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        self.env |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", **(env or {})}
        self.cwd = cwd
        self.output = bytearray()
        self._emulator = Emulator(columns, rows)
        self._screen, self._unparsed = self._emulator.parsed, self._emulator.unparsed
        self._master: int | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._started = self._drawn = 0.0

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.hang_up()
        self.process.wait()

    @property
    def process(self) -> subprocess.Popen[bytes]:
        if self._process is None:
            raise RuntimeError("the program has not been started")
        return self._process

    @property
    def total_bytes(self) -> int:
        return len(self.output)

    @property
    def screen(self) -> pyte.Screen:
        """The emulated screen, up to date with everything read so far."""
        while self._unparsed:
            self._parse_one()
        return self._screen

    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.screen.display)

    def start(self) -> Self:
        self._master, slave = os.openpty()
        self.resize(self._screen.columns, self._screen.lines)
        self._started = self._drawn = time.perf_counter()
        try:
            self._process = subprocess.Popen(
                self.command,
                env=self.env,
                cwd=self.cwd,
                preexec_fn=lambda: os.login_tty(slave),
            )
        except OSError:
            self.hang_up()
            raise
        finally:
            os.close(slave)
        return self

    def wait_for(self, wanted: str | re.Pattern[str], timeout: float = 10.0) -> float:
        """Wait until `wanted` is on screen; return ms from the start to that output."""
        pattern = re.compile(re.escape(wanted)) if isinstance(wanted, str) else wanted
        deadline = time.perf_counter() + timeout
        while not pattern.search("\n".join(self._screen.display)):
            remaining = deadline - time.perf_counter()
            if not self._unparsed and (remaining <= 0 or not self._read(remaining)):
                raise TimeoutError(f"{wanted!r} did not appear on:\n{self.text()}")
            # Take in the rest of a burst first, so that parsing does not stall the program.
            burst_ends = time.perf_counter() + 0.25
            while time.perf_counter() < burst_ends and self._read(0.01):
                pass
            self._parse_one()
        return (self._drawn - self._started) * 1000

    def send(self, key: str | bytes) -> None:
        """Type a named key ("left", "ctrl+c"), other text as it is, or raw bytes."""
        if isinstance(key, str):
            key = key_bytes(key, application_mode=_APPLICATION_CURSOR_MODE in self.screen.mode)
        os.write(self._descriptor(), key)

    def press(self, key: str | bytes, quiet: float = 0.1, timeout: float = 1.0) -> Repaint:
        """Type a key and time the output that follows it."""
        while self._read(0):
            pass
        _ = self.screen  # Catch up now, outside the timed part.
        sent = time.perf_counter()
        self.send(key)
        if not self._read(timeout):
            return Repaint(None, None, 0)
        self.settle(quiet)
        first, last = self._unparsed[0][0], self._unparsed[-1][0]
        size = sum(len(data) for _, data in self._unparsed)
        return Repaint((first - sent) * 1000, (last - sent) * 1000, size)

    def answer(self, key: str) -> Repaint:
        """Type a key and time its output until the program sleeps again. The screen is not kept up to date."""
        self._unparsed.clear()
        sent = time.perf_counter()
        self.send(key)
        self.wait_until_asleep()
        times = [(arrived - sent) * 1000 for arrived, _ in self._unparsed] or [None]
        return Repaint(times[0], times[-1], sum(len(data) for _, data in self._unparsed))

    def wait_until_asleep(self) -> None:
        stat, used = Path(f"/proc/{self.process.pid}/stat"), None
        while self._read(0.005) or used != (used := self.cpu_seconds()) or ") R " in stat.read_text():
            pass

    def settle(self, quiet: float = 0.1, timeout: float = 10.0) -> None:
        """Read until nothing has been written for `quiet` seconds."""
        deadline = time.perf_counter() + timeout
        while self._read(quiet):
            if time.perf_counter() > deadline:
                raise TimeoutError(f"still drawing after {timeout} s")

    def idle(self, seconds: float = 5.0) -> Idle:
        size, cpu, began = self.total_bytes, self.cpu_seconds(), time.perf_counter()
        while (remaining := began + seconds - time.perf_counter()) > 0:
            if not self._read(remaining):
                time.sleep(max(0, began + seconds - time.perf_counter()))
        share = (self.cpu_seconds() - cpu) / (time.perf_counter() - began)
        return Idle(seconds, self.total_bytes - size, round(share * 100, 2))

    def cpu_seconds(self) -> float:
        """CPU time over all threads (the clock that clock_getcpuclockid(3) names)."""
        return time.clock_gettime((~self.process.pid << 3) | 2)

    def peak_rss_mib(self) -> float | None:
        """Peak resident memory, or None once the program has ended."""
        if self.process.poll() is not None:
            return None
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        found = re.search(r"VmHWM:\s*(\d+)", status)
        return round(int(found[1]) / 1024, 1) if found else None

    def resize(self, columns: int, rows: int) -> None:
        import termios  # Windows has none, and can still use the rest of this module.

        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self._descriptor(), (rows, columns))

    def hang_up(self) -> None:
        """Close the terminal under the program, as a dropped connection does."""
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def kill(self, signal_number: int | None = None) -> None:
        """Kill the started process, or send it another signal, if it is still running."""
        self.process.send_signal(signal_number or signal.SIGKILL)

    def wait_exit(self, timeout: float = 5.0) -> int | None:
        """Return the exit status (minus the signal if killed), or None if still running."""
        deadline = time.perf_counter() + timeout
        while self.process.poll() is None and time.perf_counter() < deadline:
            if not self._read(0.005):
                time.sleep(0.001)
        while self._read(0) and self.process.returncode is not None:
            pass
        return self.process.returncode

    def _descriptor(self) -> int:
        if self._master is None:
            raise RuntimeError("the terminal is not open")
        return self._master

    def _read(self, timeout: float) -> bool:
        """Read one chunk. False if none came in time or the terminal is closed."""
        if self._master is None or not select.select([self._master], [], [], timeout)[0]:
            return False
        with contextlib.suppress(OSError):  # EIO once the program has closed its end.
            if data := os.read(self._master, 1 << 16):
                self._emulator.take(data)
                self.output += data
                return True
        return False

    def _parse_one(self) -> None:
        self._drawn = self._emulator.parse_one()
