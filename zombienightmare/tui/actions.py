"""A player's keys for each action, as Textual's bindings and as words for hints."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from textual.binding import Binding

from zombienightmare.core.board.grid import DIRECTIONS
from zombienightmare.core.view.text import Line, dim, line, strong
from zombienightmare.files.bindings import DEFAULT_KEYS
from zombienightmare.tui.terminal.keyboard import key_event

Hints: TypeAlias = Sequence[tuple[str, str]]  # Each is an action or a key, and what it does.

DIRECTION_OF = {direction.label: direction for direction in DIRECTIONS}
# Each game says through its `Shortcut`s whether it uses these, and what for.
GAME_ACTIONS = (
    "attack",
    "search",
    "take",
    "equip",
    "wait",
    "orders",
    "follow",
    "play-on",
    "floor",
    "inventory",
)
LIST_MOVES = {"north": -1, "previous": -1, "south": 1, "next": 1}  # Each action goes so far down a list.
KEY_GROUPS = {"arrows": ("west", "south", "north", "east"), "↑↓": ("north", "south"), "←→": ("west", "east")}
KEY_LABELS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}
ACTION_OF_DEFAULT_KEY = {key: action for action, keys in DEFAULT_KEYS.items() for key in keys}


def bind(action: str, textual_action: str) -> Binding:
    """Bind a keymap action's default keys to a Textual action. The id lets the player's own keys replace them."""
    return Binding(_joined(DEFAULT_KEYS[action]), textual_action, id=action)


def action_for(default_key: str) -> str:
    """Return the action that has this key on the default keymap, or the key itself if no action has."""
    return ACTION_OF_DEFAULT_KEY.get(default_key, default_key)


def bind_list_moves(up: str = "cursor_up", down: str = "cursor_down") -> list[Binding]:
    """Bind the player's keys for going up and down a list to these two Textual actions."""
    return [bind(action, up if way < 0 else down) for action, way in LIST_MOVES.items()]


def _joined(keys: Iterable[str]) -> str:
    return ",".join(key_event(key).key for key in keys)


class Keymap:
    """One player's keys for each action."""

    def __init__(self, keys: Mapping[str, Sequence[str]] = DEFAULT_KEYS) -> None:
        self.keys = keys
        self.bound = {key for its_keys in keys.values() for key in its_keys}  # These keys have an action.

    def changes(self) -> dict[str, str]:
        """Return the actions whose keys are not the default ones, as `App.set_keymap` takes them."""
        return {action: _joined(keys) for action, keys in self.keys.items() if keys != DEFAULT_KEYS[action]}

    def label(self, action: str) -> str:
        """Return the name of an action's first key. Text that names no action is returned as it is.

        A group such as "arrows" keeps that name unless its keys have been changed, in which case they are listed.
        """
        if action in KEY_GROUPS:
            firsts = [self.keys[part][0] for part in KEY_GROUPS[action]]
            is_unchanged = firsts == [DEFAULT_KEYS[part][0] for part in KEY_GROUPS[action]]
            return action if is_unchanged else " ".join(map(key_label, firsts))
        return key_label(self.keys[action][0]) if action in self.keys else action

    def labels(self, action: str) -> str:
        """Return the names of all of an action's keys, with spaces between. Any other text is taken as a key."""
        return " ".join(map(key_label, self.keys.get(action, [action])))

    def why_nothing(self, key: str) -> str:
        """Return the message for a key that does nothing, with the likely cause, such as Caps Lock."""
        if len(key) == 1 and key.isalpha() and key not in self.bound:
            if "LATIN" not in unicodedata.name(key, "") and key not in "ªºµ":  # Latin keyboards have these.
                return f"{key} does nothing. Is the keyboard set to a layout without Latin letters?"
            if key.lower() in self.bound:
                return f"{key} does nothing. Is Caps Lock on?"
        return f"{key_label(key)} does nothing here."

    def hint(self, action: str, purpose: str) -> Line:
        return line(strong(self.label(action), "key"), dim(f" {purpose}  "))


def key_label(key: str) -> str:
    return key if len(key) == 1 else KEY_LABELS.get(key, key.title())
