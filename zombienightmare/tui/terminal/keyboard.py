"""From a terminal's bytes to the names of keys."""

from codecs import getincrementaldecoder
from collections.abc import Iterable

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

POLL = 0.05  # seconds; a lone Esc is recognised only between polls


def key_names(event: events.Key) -> list[str]:
    """Esc and a key in quick succession arrive as Alt and that key. Nothing here uses Alt."""
    key = event.key.removeprefix("alt+")
    name = event.character if event.character and event.is_printable and key != "space" else key
    return [name] if key == event.key else ["escape", name]


class Keyboard:
    def __init__(self) -> None:
        self._parser = XTermParser()
        self._decode = getincrementaldecoder("utf-8")(errors="ignore").decode

    def feed(self, data: bytes) -> Iterable[Message]:
        return self._parser.feed(text) if (text := self._decode(data)) else ()

    def poll(self) -> Iterable[Message]:
        return self._parser.tick()
