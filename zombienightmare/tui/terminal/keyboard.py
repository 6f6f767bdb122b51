"""From a terminal's bytes to Textual's events, and from those to the key names that settings use.

Textual's own parser drops an Esc that arrives together with another key, and replays a sequence that it does
not know as keys. So the input is split here, and Textual is asked only what each whole piece means.
"""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from textual import events
from textual._time import get_time
from textual.keys import _character_to_key

if TYPE_CHECKING:
    from textual._xterm_parser import XTermParser

ESC, CTRL_C = "\x1b", "\x03"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
# `WHOLE` matches one complete escape sequence, and `UNFINISHED` the start of one at the end of the input.
WHOLE = re.compile(
    r"\x1b\[(?:M.{3}|\[[A-E]|[0-9]+\$|[0-?]*[ -/]*[@-~])|\x1bO[0-9;]*[@-~]|\x1b[]P_^X][^\x07\x1b]*(?:\x07|\x1b\\)",
    re.DOTALL,
)
UNFINISHED = re.compile(
    r"\x1b(?:\[(?:M.{0,2}|\[|(?![0-9]+\$)[0-?]*[ -/]*)|O[0-9;]*|[]P_^X][^\x07\x1b]{0,4096}\x1b?)?\Z",
    re.DOTALL,
)
# Textual has no name for the keypad's middle key, or knows these under another.
OWN_NAMES = {"\x1b[E": "5", "\x1b[G": "5", "\x1bOE": "5", "\n": "enter", "\u3000": "space", "\xa0": "space"}
MODIFIER_ALONE = re.compile(
    r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\w+|\w+_lock|<ignore>"
)
NAMED_KEY = re.compile(r"(\w+\+)*(up|down|left|right|home|end|pageup|pagedown|insert|delete|tab|f[0-9]+)")

ESCAPE_SECONDS = 0.05  # An Esc with nothing after it for this long is the key itself.
SLOW_LINK_SECONDS = 1.0  # The rest of a sequence, or of a paste, may be this late.
LONGEST_PASTE = 2000

now = get_time  # Textual stamps every event with this clock.


class Keyboard:
    """Reads one terminal's input. What is neither a key, a paste nor the mouse is dropped whole."""

    def __init__(self) -> None:
        self._decode = getincrementaldecoder("utf-8")(errors="replace").decode
        self._unread = ""  # This input has arrived, but has not been turned into events yet.
        self._paste: str | None = None  # This is the text of a paste so far, or None outside a paste.
        self._escaped_at: float | None = None  # If the last input was a lone Esc, it timed out at this time.
        self._was_escape_sent = False  # The Esc at the start of `_unread` has been sent on as a key already.

    @cached_property
    def _parser(self) -> "XTermParser":
        from textual._xterm_parser import XTermParser  # A game starts sooner without it.

        return XTermParser()

    @property
    def patience(self) -> float | None:
        """How many seconds to wait for more input before calling `time_out`, or None if no input is unfinished."""
        if self._paste is not None or self._unread.startswith(("\x1b[", "\x1bO")):
            return SLOW_LINK_SECONDS
        return ESCAPE_SECONDS if self._unread else None

    def feed(self, data: bytes) -> list[events.InputEvent | events.Paste]:
        """Take bytes from the terminal, and return the events that they complete. An unfinished rest is kept."""
        text = self._decode(data).replace("\r\n", "\r")
        # On a slow link, the rest of a sequence can arrive after its Esc has been taken for a key.
        if self._escaped_at is not None and now() - self._escaped_at < SLOW_LINK_SECONDS and text[:1] in "[O":
            text, self._was_escape_sent = ESC + text, True
        self._escaped_at, self._unread = None, self._unread + text
        if self._paste is not None and text == CTRL_C:  # Ctrl+C breaks out of a paste that never ends.
            return self.time_out()
        return list(self._read())

    def time_out(self) -> list[events.InputEvent | events.Paste]:
        """Give up waiting for the rest of a sequence or a paste, and return what there is."""
        unread, self._unread = self._unread, ""
        was_escape_sent, self._was_escape_sent = self._was_escape_sent, False
        if self._paste is not None:
            text, self._paste = self._paste + unread, None
            return [events.Paste(text), *([key_event("ctrl+c")] if CTRL_C in text else [])]
        if unread == ESC:
            self._escaped_at = now()
        if unread.startswith(("\x1b[", "\x1bO")) and len(unread) > 2:
            return []  # Half of an escape sequence is no key.
        characters = unread[1:] if was_escape_sent else unread
        return [event for character in characters for event in self._events(character)]

    def _read(self) -> Iterator[events.InputEvent | events.Paste]:
        """Consume `_unread` and yield its events, stopping at an unfinished escape sequence or paste."""
        while text := self._unread:
            # An end code with no start code before it also marks the text before it as pasted.
            if self._paste is not None or PASTE_END in text.partition(PASTE_START)[0]:
                yield from self._read_paste()
                if self._paste is not None:
                    return
            elif UNFINISHED.match(text):
                return
            else:
                piece = whole[0] if (whole := WHOLE.match(text)) else text[0]
                self._unread = text[len(piece) :]
                was_escape_sent, self._was_escape_sent = self._was_escape_sent, False
                if piece == PASTE_START:
                    self._paste = ""
                elif not was_escape_sent:  # Its Esc has been taken for a key, so the rest must do nothing.
                    yield from self._events(piece)

    def _read_paste(self) -> Iterator[events.Paste]:
        """Move pasted text from `_unread` to `_paste`, and yield the paste once its end code has arrived.

        The pasted text may itself contain the end code, so the last one before any further paste is the real one.
        """
        text, end_code, rest = self._unread.partition(PASTE_END)
        while PASTE_END in rest.partition(PASTE_START)[0]:
            more, end_code, rest = rest.partition(PASTE_END)
            text += more
        if not end_code:
            # The last characters stay unread, since they may be the first half of the code for the end.
            text, rest = text[: -len(PASTE_END)], text[-len(PASTE_END) :]
        self._paste = ((self._paste or "") + text)[:LONGEST_PASTE]
        self._unread = rest
        if end_code:
            yield events.Paste(self._paste)
            self._paste = None

    def _events(self, piece: str) -> Iterator[events.InputEvent]:
        """Yield the key or the mouse event that one character, or one whole escape sequence, stands for."""
        if piece in OWN_NAMES:
            yield key_event(OWN_NAMES[piece])
        elif "!" <= piece <= "~":  # It is a visible ASCII character.
            yield key_event(piece)
        elif piece.startswith("\x1b[<"):  # It is a report from the mouse.
            if isinstance(event := self._parser.parse_mouse_code(piece), events.MouseEvent):
                yield event
        elif piece != "\ufffd":  # This character stands for bytes that were not UTF-8.
            try:
                keys = list(self._parser._sequence_to_key_events(piece))
            except (ValueError, OverflowError):  # The sequence names a character that does not exist.
                return
            # Textual would read the number in any sequence as a character, which is right only before a `u`.
            must_be_named = piece.startswith("\x1b[") and not piece.endswith("u")
            for key in keys:
                if NAMED_KEY.fullmatch(key.key) or not (must_be_named or MODIFIER_ALONE.fullmatch(key.key)):
                    yield key_event(key_name(key))


def key_name(event: events.Key) -> str:
    """Return the character if it is a visible one, and otherwise a name such as `enter`."""
    return event.character if event.character and event.is_printable and event.key != "space" else event.key


def key_event(name: str) -> events.Key:
    """Return the event for a key, given its name."""
    if len(name) == 1:
        return events.Key(_character_to_key(name), name)
    return events.Key(name, " " if name == "space" else None)


def without_escape_codes(text: str) -> str:
    return WHOLE.sub("", text)
