"""What every screen has in common."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence

from zombienightmare.core.view.text import Line, Span, line
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.text import filled, wrap
from zombienightmare.tui.widgets import panels

SMALLEST = 40, 12


class Page:
    def __init__(self, host: Console) -> None:
        self.host = host
        self.notice = ""
        self._work: set[asyncio.Task[None]] = set()

    def draw(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def press(self, key: Key) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Pasted text is never taken for keys."""

    def tell(self, text: str) -> None:
        self.notice = text

    def redraw(self) -> None:
        self.host.paint()

    @property
    def is_on_top(self) -> bool:
        return self in self.host.pages[-1:]

    def after(self, seconds: float, action: Callable[[], None]) -> asyncio.TimerHandle:
        """Unless the page has been closed by then."""

        def act() -> None:
            if self in self.host.pages:
                self.host.guarded(action)

        return asyncio.get_running_loop().call_later(seconds, act)

    def start(self, work: Coroutine[None, None, None]) -> None:
        """It goes on until it is done, or the page is closed."""
        self._work.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._work.discard(task)
        if not task.cancelled():
            self.host.guarded(task.result)

    def close(self) -> None:
        for task in self._work:
            task.cancel()

    def framed(
        self, title: str, body: Sequence[Line], hints: panels.Hints, width: int, height: int
    ) -> list[Line]:
        """A banner, the body, any notice, and the keys."""
        notice = panels.prompt_lines([line(Span(self.notice, "bad"))], width)[:4] if self.notice else []
        return [
            panels.banner(Span(title.upper(), "bright", "neutral", bold=True), "", width),
            *filled(body, width, height - 2 - len(notice)),
            *notice,
            panels.hint_bar(self.host.keymap, hints, width),
        ]

    def lines(self, width: int, height: int) -> Sequence[Line]:
        if width >= SMALLEST[0] and height >= SMALLEST[1]:
            return self.draw(width, height)
        return filled(
            wrap(line("The window is too small. The game is waiting for {} by {}.".format(*SMALLEST)), width),
            width,
            height,
        )
