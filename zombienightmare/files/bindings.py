"""Which keys do what: the defaults, the presets for other keyboards, and a player's own changes."""

import sys
from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import islice
from string import ascii_lowercase

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import quoted, unknown

DEFAULT_KEYS: Mapping[str, tuple[str, ...]] = {
    "north": ("up", "k", "8"),
    "south": ("down", "j", "2"),
    "west": ("left", "h", "4"),
    "east": ("right", "l", "6"),
    "north-west": ("y", "7", "home"),
    "north-east": ("u", "9", "pageup"),
    "south-west": ("b", "1", "end"),
    "south-east": ("n", "3", "pagedown"),
    "next": ("tab", "d"),
    "previous": ("shift+tab", "a"),
    "confirm": ("enter", "space"),
    "back": ("escape",),
    "attack": ("f",),
    "search": ("s",),
    "take": ("g",),
    "equip": ("w",),
    "wait": (".", "5", "delete"),
    "go": ("t",),
    "orders": ("o",),
    "follow": ("r",),
    "play-on": ("R",),
    "pick": ("p",),
    "risk": ("!",),
    "suggest": ("S", "="),
    "finish": ("F",),
    "undo": ("z", "ctrl+z") if sys.platform == "win32" else ("z",),
    "end-step": ("e",),
    "look": ("x",),
    "centre": ("c",),
    "zoom": ("+", "-"),
    "floor": ("<", ">"),
    "overlay": ("v",),
    "overview": ("0", "M", "insert"),
    "inventory": ("i",),
    "log": ("m",),
    "last-turn": ("W",),
    "sandbox": ("E",),
    "command": (":",),
    "chat": ('"',),
    "help": ("?",),
    "rules": ("/",),
    "menu": ("q",),
}
NAMED_KEYS = (
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete", "backspace"),
    *("tab", "shift+tab", "enter", "space", "escape"),
    *(f"f{number}" for number in range(1, 13)),
    # The letters left out are already in use, or send the same code as another key.
    *(f"ctrl+{letter}" for letter in ascii_lowercase if letter not in "chijlmq"),
)
# On a slow link, an arrow key can arrive as these separate keys. So they may only be given harmless actions.
ARROW_FRAGMENTS = ("escape", "[", "O", "A", "B", "C", "D")
HARMLESS = ("back", "look", "centre", "floor", "overlay", "overview", "inventory", "log", "help", "rules")

# If a player has given one of these actions' keys to another, it takes the first free function key.
MOVABLE_ACTIONS = ("play-on", "last-turn", "zoom", "sandbox")


class Layout(StrEnum):
    """A keyboard layout. Each action keeps its physical key, so the eight directions stay under one hand."""

    QWERTY = "qwerty"
    QWERTZ = "qwertz"
    AZERTY = "azerty"
    DVORAK = "dvorak"
    COLEMAK = "colemak"


# Each string has the characters that a layout puts on the same physical keys, in the same order.
ROWS = {
    Layout.QWERTY: "qwertyuiopasdfghjklzxcvbnm.",
    Layout.QWERTZ: "qwertzuiopasdfghjklyxcvbnm.",
    Layout.AZERTY: "azertyuiopqsdfghjklwxcvbn,.",
    Layout.DVORAK: "',.pyfgcrlaoeuidhtn;qjkxbmv",
    Layout.COLEMAK: "qwfpgjluy;arstdhneizxcvbkm.",
}


def bindings(layout: Layout, changes: Mapping[str, Sequence[str]]) -> dict[str, tuple[str, ...]]:
    """Return each action's keys, or raise `Invalid`. A key in the player's `changes` is removed from all defaults."""
    from_qwerty = dict(zip(ROWS[Layout.QWERTY], ROWS[layout], strict=True))
    own_keys = {
        action: tuple(dict.fromkeys(_key(action, name) for name in names))
        for action, names in changes.items()
    }
    claimed = [name for names in own_keys.values() for name in names]  # A key given twice is here twice.
    # Move each default key to its place in the layout, and drop it if the player has claimed it.
    defaults = {
        action: tuple(key for name in names if (key := from_qwerty.get(name, name)) not in claimed)
        for action, names in DEFAULT_KEYS.items()
    }
    taken = {*claimed, *(name for names in defaults.values() for name in names)}
    spare = (name for name in NAMED_KEYS if name not in taken and name.startswith(("f", "ctrl+")))
    for action in MOVABLE_ACTIONS:  # If one of these has lost its key, it takes the next spare one.
        defaults[action] = defaults[action] or tuple(islice(spare, 1))
    for action, names in (defaults | own_keys).items():
        if not names:
            raise Invalid(f"no key is left for '{action}'; give it one", "keys")
        if twice := next((name for name in names if claimed.count(name) > 1), None):
            raise Invalid(f"{quoted(twice)} is given to two actions", f"keys.{action}")
    return defaults | own_keys


def _key(action: str, name: str) -> str:
    """Return a key's name in its standard spelling, or raise `Invalid` if the action cannot be given that key."""
    place = f"keys.{action}"
    if action not in DEFAULT_KEYS:
        raise Invalid(str(unknown("action", action, DEFAULT_KEYS)), place)
    name = name if len(name) == 1 else name.strip().lower()
    if name not in NAMED_KEYS and not (len(name) == 1 and name.isprintable() and name != " "):
        raise Invalid(str(unknown("key", name, NAMED_KEYS)), place)
    if name in ARROW_FRAGMENTS and action not in HARMLESS:
        reason = f"{quoted(name)} can be part of an arrow key on a slow link, so it cannot do this"
        raise Invalid(reason, place)
    return name
