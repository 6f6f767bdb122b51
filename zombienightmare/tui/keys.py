"""The keymap, as data. Hints and help are built from it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zombienightmare.core.board.grid import DIRECTIONS, Direction
from zombienightmare.files.bindings import DEFAULT_KEYS

PURPOSES = {
    "next": "next character or target",
    "previous": "the one before",
    "confirm": "action menu; confirm",
    "back": "back out",
    "go": "go to a square",
    "pick": "pick by letters on the map",
    "suggest": "suggest a move",
    "finish": "let the computer finish",
    "undo": "undo, up to the last roll",
    "end-step": "end the step",
    "look": "look around with a cursor",
    "centre": "centre the map",
    "overlay": "show reach, sight, danger",
    "overview": "the whole map at once",
    "log": "the whole log",
    "command": "type a command",
    "chat": "chat, in a hosted game",
    "help": "help, or explain this",
    "rules": "look a rule up",
    "menu": "save, or leave",
}
SHORTCUTS = ("attack", "search", "take", "equip", "wait")  # each is a verb of the action menu
OPTIONAL = (*SHORTCUTS, "orders", "follow", "risk", "floor", "inventory")  # each game says which it uses
KEY_ACTIONS = {name: action for action, names in DEFAULT_KEYS.items() for name in names}
HEADINGS = {direction.label: direction for direction in DIRECTIONS}
CLUSTERS = {"arrows": ("west", "south", "north", "east"), "↑↓": ("north", "south"), "←→": ("west", "east")}
NAMES = {"escape": "Esc", "shift+tab": "Shift+Tab", "pageup": "PgUp", "pagedown": "PgDn"}


class Key(NamedTuple):
    name: str  # the character if it is a visible one, or else Textual's name for the key
    action: str

    @property
    def direction(self) -> Direction | None:
        return HEADINGS.get(self.action)

    @property
    def text(self) -> str:
        """What it types."""
        return " " if self.name == "space" else self.name if len(self.name) == 1 else ""

    @property
    def vertical(self) -> int:
        """-1 or 1 for a key that moves through a list."""
        return {"north": -1, "previous": -1, "south": 1, "next": 1}.get(self.action, 0)


class Keymap:
    def __init__(self, keys: Mapping[str, Sequence[str]] = DEFAULT_KEYS) -> None:
        self.keys = keys
        self._actions = {name: action for action, names in keys.items() for name in names}

    def key(self, name: str) -> Key:
        return Key(name, self._actions.get(name, ""))

    def label(self, action: str) -> str:
        """The first key for an action. Anything that is no action stands for itself."""
        if action in CLUSTERS:
            return self._cluster(action)
        return _label(self.keys[action][0]) if action in self.keys else action

    def _cluster(self, name: str) -> str:
        firsts = [self.keys[action][0] for action in CLUSTERS[name]]
        unchanged = firsts == [DEFAULT_KEYS[action][0] for action in CLUSTERS[name]]
        return name if unchanged else " ".join(map(_label, firsts))

    def labels(self, action: str) -> str:
        return " ".join(map(_label, self.keys[action]))


def _label(name: str) -> str:
    return name if len(name) == 1 else NAMES.get(name, name.capitalize())
