"""One SSH session: keys in, and frames out. Neither direction ever makes another guest wait."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import asyncssh
from textual import events
from textual.message import Message

from zombienightmare.core.errors import GameError
from zombienightmare.files.settings import Characters
from zombienightmare.hosting import limits
from zombienightmare.hosting.guest import Guest, admit
from zombienightmare.hosting.room import Room
from zombienightmare.tui.styles import Painter
from zombienightmare.tui.terminal import abilities
from zombienightmare.tui.terminal.keyboard import POLL, Keyboard, key_names
from zombienightmare.tui.terminal.shadow import Shadow

ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"  # another screen, no cursor, no wrapping, marked pastes
EXIT, CLEAR = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l", "\x1b[0m\x1b[2J"
USUAL_SIZE = 80, 24
MOUTHFUL = 4  # bytes that are dealt with before anyone else gets a turn
LAST_POLL = 3  # polls after the last byte, by when a lone Esc has been recognised
GATHERING, BREATH, RESIZING, PARTING = 0.015, 0.001, 0.25, 2.0  # seconds


class Easel:
    """Paints the screens that have gone stale, one at a time, with room between them for keys."""

    def __init__(self) -> None:
        self._stale: dict[Link, None] = {}
        self._timer: asyncio.TimerHandle | None = None

    def add(self, link: "Link") -> None:
        self._stale[link] = None
        self._timer = self._timer or asyncio.get_running_loop().call_later(GATHERING, self._paint_one)

    def remove(self, link: "Link") -> None:
        self._stale.pop(link, None)

    def _paint_one(self) -> None:
        if self._stale:
            next(iter(self._stale)).paint()
        self._timer = asyncio.get_running_loop().call_later(BREATH, self._paint_one) if self._stale else None


class Allowance:
    """Of input, in bytes. The time that a key takes is charged too, so that nobody gets over half the processor."""

    def __init__(self, now: float) -> None:
        self._left, self._as_of = float(limits.BURST), now

    def spend(self, size: int, seconds: float, now: float) -> float:
        """Returns how long to wait before the next."""
        self._left = min(limits.BURST, self._left + (now - self._as_of) * limits.BYTES_A_SECOND)
        self._left -= max(size, 2 * seconds * limits.BYTES_A_SECOND)
        self._as_of = now
        return max(0.0, -self._left / limits.BYTES_A_SECOND)


def _device(environment: Mapping[str, str]) -> Painter:
    ascii_only = abilities.remote_characters(environment) is Characters.ASCII
    return Painter(abilities.colours(environment), ascii_only=ascii_only)


class Link(asyncssh.SSHServerSession[bytes]):
    """A command or a subsystem is refused, as it is by any session that does not say otherwise."""

    _channel: "asyncssh.SSHServerChannel[bytes]"

    def __init__(self, room: Room, login: str, easel: Easel, arrived: Callable[[], None]) -> None:
        self._room, self._login, self._easel, self._arrived = room, login, easel, arrived
        self._loop = asyncio.get_running_loop()
        self._guest: Guest | None = None
        self._shadow: Shadow | None = None
        self._is_stalled = False
        self._keyboard, self._inbox, self._allowance = Keyboard(), bytearray(), Allowance(time.monotonic())
        self._reading: asyncio.TimerHandle | None = None
        self._resizing: asyncio.TimerHandle | None = None
        self._polling: asyncio.TimerHandle | None = None

    def connection_made(self, chan: "asyncssh.SSHServerChannel[bytes]") -> None:
        self._channel = chan
        chan.set_write_buffer_limits(limits.UNSENT_BYTES)

    def shell_requested(self) -> bool:
        """What they get is the game."""
        return True

    def session_started(self) -> None:
        if (term := self._channel.get_terminal_type()) is None:
            self.hang_up("The game needs a terminal: add -t to the ssh command.", 2)
            return
        sent = self._channel.get_environment_bytes().items()
        environment = {name.decode(errors="ignore"): value.decode(errors="ignore") for name, value in sent}
        try:
            self._guest = admit(self._room, self._login, _device({**environment, "TERM": term}), self)
        except GameError as error:
            self.hang_up(str(error), 1)
            return
        self._arrived()
        self._write(ENTER)
        self.paint()

    def terminal_size_changed(self, *_: Any) -> None:
        """A window that is being dragged is not painted at every size on the way."""
        self._resizing = self._resizing or self._loop.call_later(RESIZING, self._resized)

    def _resized(self) -> None:
        self._resizing = None
        self.repaint(afresh=True)

    def repaint(self, *, afresh: bool = False) -> None:
        self._shadow = None if afresh else self._shadow
        self._easel.add(self)

    def paint(self) -> None:
        self._easel.remove(self)
        if (guest := self._guest) and not self._is_stalled:
            guest.guarded(partial(self._paint, guest))

    def _paint(self, guest: Guest) -> None:
        width, height, *_ = self._channel.get_terminal_size()
        size = (min(width, limits.WIDEST), min(height, limits.TALLEST)) if width and height else USUAL_SIZE
        if self._resizing:
            return
        is_afresh = self._shadow is None or self._shadow.painter is not guest.painter
        if self._shadow is None or is_afresh:
            self._shadow = Shadow(guest.painter)
        self._write(CLEAR * is_afresh + self._shadow.update(guest.frame(*size)))

    def _write(self, text: str) -> None:
        if text and not self._channel.is_closing():
            self._channel.write(text.encode(errors="replace"))

    def pause_writing(self) -> None:
        self._is_stalled = True

    def resume_writing(self) -> None:
        """One frame catches them up."""
        self._is_stalled = False
        self.repaint()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._inbox += data
        if not self._reading:
            self._read()

    def _read(self) -> None:
        """What has to wait stays with the guest's own client, so none of it is lost."""
        began, self._reading = time.monotonic(), None
        mouthful, self._inbox[:MOUTHFUL] = bytes(self._inbox[:MOUTHFUL]), b""
        if not (guest := self._guest):
            return
        guest.guarded(lambda: self._press(guest, self._keyboard.feed(mouthful)))
        if mouthful and not self._inbox:
            self.paint()
            self._poll(LAST_POLL)
        wait = self._allowance.spend(len(mouthful), (now := time.monotonic()) - began, now)
        if mouthful:
            self._channel.pause_reading()
            self._reading = self._loop.call_later(wait, self._read)
        else:
            self._channel.resume_reading()

    def _poll(self, times: int) -> None:
        if self._polling:
            self._polling.cancel()
        if (guest := self._guest) and not self._inbox:
            guest.guarded(lambda: self._press(guest, self._keyboard.poll()))
            self._polling = self._loop.call_later(POLL, self._poll, times - 1) if times else None

    def _press(self, guest: Guest, messages: Iterable[Message]) -> None:
        for message in messages:
            if isinstance(message, events.Paste) and self._guest:
                guest.paste(message.text[: limits.BURST])
            for name in key_names(message) if isinstance(message, events.Key) else ():
                if self._guest:
                    guest.press(name)

    def eof_received(self) -> bool:
        self.hang_up("")
        return False

    def hang_up(self, farewell: str, status: int = 0) -> None:
        self._write(f"{EXIT if self._guest else ''}{farewell}\r\n")
        self._channel.exit(status)
        self._part()

    def connection_lost(self, exc: Exception | None) -> None:
        self._part()

    def _part(self) -> None:
        guest, self._guest = self._guest, None
        self._easel.remove(self)
        if connection := self._channel.get_extra_info("connection"):
            self._loop.call_later(PARTING, connection.abort)
        if guest:
            self._room.report(f"{self._login} has gone.")
            guest.disconnected()
