"""The mode that picks from a long list beside the map, which typing narrows down."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zombienightmare.core.view.text import Cell, Line, Panel, Span, dim, line, strong
from zombienightmare.tui.modes.keys import ANY, Key
from zombienightmare.tui.modes.session import Mode, Session

PAGE_ROWS = 10
MOVES = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "pageup": -PAGE_ROWS, "pagedown": PAGE_ROWS}


class Entry(NamedTuple):
    """One line of the list, with what picking it does."""

    label: str
    pick: Callable[[], object]
    sign: Cell | None = None  # This picture is drawn before the label.
    aside: str = ""  # This text is shown after the label.
    search_words: str = ""  # These find it, as well as its label.


class ListMode(Mode):
    """Offers a searchable list. `entries` is called afresh each time, and a pick closes it unless `stays_open`."""

    rows = PAGE_ROWS  # The screen says how many entries it has room for.

    def __init__(
        self,
        session: Session,
        title: str,
        entries: Callable[[], Sequence[Entry]],
        *,
        stays_open: bool = False,
        index: int = 0,
    ) -> None:
        super().__init__(session)
        self.title, self._entries, self._stays_open = title, entries, stays_open
        self.cursor = session.mode.cursor  # The map keeps the cursor of the mode below.
        self.typed, self.index = "", index  # `index` is the highlighted entry's place in `shown()`.

    def shown(self) -> list[Entry]:
        """Return the entries that match the typed text, best first: the whole label, its start, then a word's start."""
        typed = self.typed.strip()

        def rank(entry: Entry) -> tuple[bool, ...]:
            """Return a sort key. Each test is negated, because False sorts before True."""
            label = entry.label.lower()
            return label != typed, not label.startswith(typed), f" {typed}" not in label, typed not in label

        def matches(entry: Entry) -> bool:
            return typed in entry.label.lower() or f" {typed}" in f" {entry.search_words}"

        found = list(filter(matches, self._entries()))
        return sorted(found, key=rank) if typed else found

    def type_key(self, name: str) -> None:
        if name in MOVES:
            self.index = max(0, min(self.index + MOVES[name], len(self.shown()) - 1))
        elif name == "backspace":
            self.typed, self.index = self.typed[:-1], 0
        elif (letter := " " if name == "space" else name).isprintable() and len(letter) == 1:
            self.typed, self.index = self.typed + letter.lower(), 0

    def pick(self) -> None:
        shown = self.shown()
        if self.index >= len(shown):
            return
        entry = shown[self.index]
        # The search is cleared, and the highlight stays on this entry in the full list.
        self.typed, self.index = "", [each.label for each in self._entries()].index(entry.label)
        if not self._stays_open:
            self.leave()
        entry.pick()

    KEYS = (
        Key("letters", hint="search"),
        Key("up", hint="choose", label="↑↓"),
        Key("enter", pick, "pick", label="Enter", is_literal=True),
        Key("escape", Mode.leave, "back", label="Esc", is_literal=True),
        Key(ANY, type_key, is_literal=True),
    )

    def click(self, square: object) -> None:
        self.leave()

    def subject(self) -> str | None:
        return None  # The Character panel shows no piece.

    def prompt(self) -> Sequence[Line]:
        typed = strong(self.typed, "key") if self.typed else dim("type to search")
        return [line(strong(f"{self.title}: "), typed)]

    def panels(self) -> Sequence[Panel]:
        shown = self.shown()
        top = max(0, min(self.index - self.rows // 2, len(shown) - self.rows))
        lines = [
            line(
                strong("▶" if index == self.index else " ", "key"),
                *(line(entry.sign, " ") if entry.sign else ()),
                strong(entry.label) if index == self.index else entry.label,
                Span(f"  {entry.aside}" if entry.aside else "", "heading"),
            )
            for index, entry in enumerate(shown[top : top + self.rows], start=top)
        ]
        place = dim(f"{self.index + 1}/{len(shown)}" if len(shown) > self.rows else "")
        return [Panel(self.title, lines or [line(dim("Nothing matches."))], place)]
