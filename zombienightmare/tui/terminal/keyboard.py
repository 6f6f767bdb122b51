"""From a terminal's bytes to Textual's key events, and from those to the names that settings use."""

from codecs import getincrementaldecoder
from collections.abc import Iterable

from textual import events
from textual._xterm_parser import XTermParser
from textual.keys import _character_to_key
from textual.message import Message

POLL_SECONDS = 0.05  # A lone Esc is recognised only between polls.


class Keyboard:
    """Reads a terminal's input. Bytes that are not UTF-8 are ignored."""

    def __init__(self) -> None:
        self._parser = XTermParser()
        self._decode = getincrementaldecoder("utf-8")(errors="ignore").decode

    def feed(self, data: bytes) -> Iterable[Message]:
        return self._parser.feed(text) if (text := self._decode(data)) else ()

    def poll(self) -> Iterable[Message]:
        return self._parser.tick()


def key_name(event: events.Key) -> str:
    """Return the character if it is a visible one, and otherwise a name such as `enter`."""
    return event.character if event.character and event.is_printable and event.key != "space" else event.key


def key_event(name: str) -> events.Key:
    """Return the event for a key, given its name."""
    if len(name) == 1:
        return events.Key(_character_to_key(name), name)
    return events.Key(name, " " if name == "space" else None)


def without_alt(event: events.Key) -> list[events.Key]:
    """Esc and a key in quick succession arrive as Alt and that key, and nothing here uses Alt."""
    if not event.key.startswith("alt+"):
        return [event]
    return [key_event("escape"), key_event(key_name(event).removeprefix("alt+"))]
