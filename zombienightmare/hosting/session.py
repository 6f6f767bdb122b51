"""One SSH session: keys in, and frames out. Neither direction ever makes another guest wait."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

import asyncssh
from textual.geometry import Size

from zombienightmare.core.errors import Refused
from zombienightmare.hosting import limits
from zombienightmare.hosting.guest import Guest, GuestList
from zombienightmare.tui.terminal.abilities import remote_abilities
from zombienightmare.tui.terminal.stream_driver import USUAL_SIZE

RESIZE_GAP_SECONDS, CLOSE_TIMEOUT_SECONDS = 0.25, 2.0


class RateLimiter:
    """A token bucket for one guest's input. Time spent on their keys counts too, to cap them at half a processor."""

    def __init__(self, now: float) -> None:
        self._bytes_left = float(limits.BURST)  # It is negative while the guest is over the limit.
        self._as_of = now  # `_bytes_left` was last brought up to date at this time.

    def spend(self, size: int, seconds: float, now: float) -> float:
        """Charge for `size` bytes of input that took `seconds` to handle. Return the seconds to wait before more."""
        self._bytes_left = min(limits.BURST, self._bytes_left + (now - self._as_of) * limits.BYTES_A_SECOND)
        # Each second of work must be matched by one of rest.
        time_in_bytes = 2 * seconds * limits.BYTES_A_SECOND
        self._bytes_left -= max(size, time_in_bytes)
        self._as_of = now
        return max(0.0, -self._bytes_left / limits.BYTES_A_SECOND)


class SshSession(asyncssh.SSHServerSession[bytes]):
    """Connects an SSH channel to a guest's app. By default, asyncssh refuses to run a command or a subsystem."""

    _channel: "asyncssh.SSHServerChannel[bytes]"

    def __init__(
        self, guests: GuestList, login: str, why_not: Callable[[], str | None], on_arrival: Callable[[], None]
    ) -> None:
        """`why_not` returns any late reason to refuse the login. `on_arrival` is called once the guest is admitted."""
        self._guests, self._login, self._why_not, self._on_arrival = guests, login, why_not, on_arrival
        self._event_loop = asyncio.get_running_loop()
        self._guest: Guest | None = None
        self._limiter = RateLimiter(time.monotonic())
        self._bytes_uncounted = 0  # The limiter has yet to be charged for this much input.
        self._reading: asyncio.Task[None] | None = None  # While reading is paused, this task will resume it.
        self._resizing: asyncio.TimerHandle | None = None  # This timer is set while a resize is waiting.

    def connection_made(self, chan: "asyncssh.SSHServerChannel[bytes]") -> None:
        self._channel = chan
        chan.set_write_buffer_limits(limits.UNSENT_BYTES)

    def shell_requested(self) -> bool:
        """Accept the shell request. The session runs the game, never a shell."""
        return True

    def session_started(self) -> None:
        """Admit the guest to the game, or hang up with the reason if they have no terminal or are refused."""
        if (term := self._channel.get_terminal_type()) is None:
            self.hang_up("The game needs a terminal: add -t to the ssh command.", status=2)
            return
        sent = self._channel.get_environment_bytes().items()
        environment = {name.decode(errors="ignore"): value.decode(errors="ignore") for name, value in sent}
        try:
            if reason := self._why_not():
                raise Refused(reason)
            abilities = remote_abilities({**environment, "TERM": term})
            self._guest = self._guests.admit(self._login, self, abilities, self._window_size())
            # The app calls this after each key with the time that it took, and pauses for as long as it returns.
            self._guest.app.delay_after = lambda seconds: self._limiter.spend(1, seconds, time.monotonic())
            self._on_arrival()
        except Refused as error:
            self.hang_up(str(error), status=1)

    def _window_size(self) -> Size:
        width, height, *_ = self._channel.get_terminal_size()
        if width and height:
            return Size(min(width, limits.WIDEST), min(height, limits.TALLEST))
        return USUAL_SIZE

    def terminal_size_changed(self, *_: Any) -> None:
        """Resize after a short delay, so that a window being dragged is not drawn at every size on the way."""
        self._resizing = self._resizing or self._event_loop.call_later(RESIZE_GAP_SECONDS, self._resize)

    def _resize(self) -> None:
        self._resizing = None
        if self._guest:
            self._guest.driver.resize(self._window_size())

    def write(self, text: str) -> None:
        if not self._channel.is_closing():
            self._channel.write(text.encode(errors="replace"))

    def pause_writing(self) -> None:
        """Stop drawing frames. asyncssh calls this when too much output is waiting to be sent."""
        if self._guest:
            self._guest.app.is_stalled = True

    def resume_writing(self) -> None:
        """Draw one frame, which replaces all those that were skipped while the connection was backed up."""
        if self._guest:
            self._guest.app.is_stalled = False
            self._guest.app.paint()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        """Pass input to the guest's app, and stop reading until it is handled and the rate limit allows more."""
        if guest := self._guest:
            keys_before = len(guest.app.typed)
            guest.driver.receive(data)
            new_keys = len(guest.app.typed) - keys_before  # The app charges one byte for each key itself.
            self._bytes_uncounted += len(data) - new_keys
            self._channel.pause_reading()
            self._reading = self._reading or self._event_loop.create_task(self._read_on_later(guest))

    async def _read_on_later(self, guest: Guest) -> None:
        """Wait until the app has handled its keys and the rate limit allows more input, and then resume reading."""
        await guest.app.input_handled()
        uncounted, self._bytes_uncounted = self._bytes_uncounted, 0
        await asyncio.sleep(self._limiter.spend(uncounted, 0, time.monotonic()))
        self._reading = None
        self._channel.resume_reading()

    def eof_received(self) -> bool:
        """Hang up when the guest's input ends. Returning False tells asyncssh not to keep the channel open."""
        if self._guest:
            self._guest.driver.detach()
        self.hang_up("")
        return False

    def hang_up(self, farewell: str, status: int = 0) -> None:
        self.write(f"{farewell}\r\n")
        self._channel.exit(status)
        self.connection_lost(None)

    def connection_lost(self, exc: Exception | None) -> None:
        """Tell the guest that the session has ended, and abort its SSH connection after a short grace period."""
        guest, self._guest = self._guest, None
        if connection := self._channel.get_extra_info("connection"):
            self._event_loop.call_later(CLOSE_TIMEOUT_SECONDS, connection.abort)
        if guest:
            self._guests.report(f"{self._login} has gone.")
            guest.disconnected()
