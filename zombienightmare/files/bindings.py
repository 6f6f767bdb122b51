"""Which keys do what: the defaults, the presets for other keyboards, and a player's own changes."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import quoted, unknown


class KeyAction(NamedTuple):
    """One row of the table from which the bindings, the hints and the help are made."""

    keys: tuple[str, ...]
    label: str = ""  # With none, each game says through a `Shortcut` whether it uses the key, and for what.


ACTIONS = {
    "north": KeyAction(("up", "k", "8"), "move north"),
    "south": KeyAction(("down", "j", "2"), "move south"),
    "west": KeyAction(("left", "h", "4"), "move west"),
    "east": KeyAction(("right", "l", "6"), "move east"),
    "north-west": KeyAction(("y", "7", "home"), "move north-west"),
    "north-east": KeyAction(("u", "9", "pageup"), "move north-east"),
    "south-west": KeyAction(("b", "1", "end"), "move south-west"),
    "south-east": KeyAction(("n", "3", "pagedown"), "move south-east"),
    "next": KeyAction(("tab", "d"), "next character or target"),
    "previous": KeyAction(("shift+tab", "a"), "the one before"),
    "confirm": KeyAction(("enter", "space"), "action menu; confirm"),
    "back": KeyAction(("escape",), "back out"),
    "attack": KeyAction(("f",)),
    "search": KeyAction(("s",)),
    "take": KeyAction(("g",)),
    "equip": KeyAction(("w",)),
    "wait": KeyAction((".", "5", "delete")),
    "go": KeyAction(("t",), "go to a square"),
    "orders": KeyAction(("o",)),
    "follow": KeyAction(("r",)),
    "play-on": KeyAction(("R",)),
    "pick": KeyAction(("p",), "pick by letters on the map"),
    "risk": KeyAction(("!",)),
    "suggest": KeyAction(("S", "="), "suggest a move"),
    "finish": KeyAction(("F",), "the computer takes over"),
    "undo": KeyAction(("z",), "undo, up to the last roll"),
    "end-step": KeyAction(("e",), "end the step"),
    "look": KeyAction(("x",), "look around with a cursor"),
    "centre": KeyAction(("c",), "centre the map"),
    "floor": KeyAction(("<", ">")),
    "overlay": KeyAction(("v",), "show an overlay"),
    "overview": KeyAction(("0", "M", "insert"), "the whole map at once"),
    "inventory": KeyAction(("i",)),
    "log": KeyAction(("m",), "the whole log"),
    "last-turn": KeyAction(("W",), "replay their last turn"),
    "command": KeyAction((":",), "type a command"),
    "chat": KeyAction(('"',), "chat, in a hosted game"),
    "help": KeyAction(("?",), "help, or explain this"),
    "rules": KeyAction(("/",), "look a rule up"),
    "menu": KeyAction(("q",), "save, or leave"),
}
DEFAULT_KEYS = {name: action.keys for name, action in ACTIONS.items()}
NAMED_KEYS = (
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "insert", "delete", "backspace"),
    *("tab", "shift+tab", "enter", "space", "escape"),
    *(f"f{number}" for number in range(1, 13)),
    *(
        f"ctrl+{letter}" for letter in ascii_lowercase if letter not in "chijlmq"
    ),  # taken, or other keys' codes
)
# What an arrow key falls into on a slow link. These may only look about, or back out.
FRAGMENTS = ("escape", "[", "O", "A", "B", "C", "D")
HARMLESS = ("back", "look", "centre", "floor", "overlay", "overview", "inventory", "log", "help", "rules")

# If a player has given one of these actions' keys to another, it takes the first free function key.
GIVE_WAY = ("play-on", "last-turn")


class Layout(StrEnum):
    """Each keeps the letters' places on the keyboard, so the eight directions stay under one hand."""

    QWERTY = "qwerty"
    QWERTZ = "qwertz"
    AZERTY = "azerty"
    DVORAK = "dvorak"
    COLEMAK = "colemak"


ROWS = {
    Layout.QWERTY: "qwertyuiopasdfghjklzxcvbnm.",
    Layout.QWERTZ: "qwertzuiopasdfghjklyxcvbnm.",
    Layout.AZERTY: "azertyuiopqsdfghjklwxcvbn,.",
    Layout.DVORAK: "',.pyfgcrlaoeuidhtn;qjkxbmv",
    Layout.COLEMAK: "qwfpgjluy;arstdhneizxcvbkm.",
}


def bindings(layout: Layout, changes: Mapping[str, Sequence[str]]) -> dict[str, tuple[str, ...]]:
    """A change replaces that action's keys, and takes each of them from whatever had it."""
    moved = dict(zip(ROWS[Layout.QWERTY], ROWS[layout], strict=True))
    own = {
        action: tuple(dict.fromkeys(_key(action, name) for name in names))
        for action, names in changes.items()
    }
    claimed = [name for names in own.values() for name in names]
    keys = {
        action: tuple(key for name in names if (key := moved.get(name, name)) not in claimed)
        for action, names in DEFAULT_KEYS.items()
    }
    taken = {*claimed, *(name for names in keys.values() for name in names)}
    spare = (name for name in NAMED_KEYS if name not in taken and name[0] in "fc")
    for action in GIVE_WAY:
        keys[action] = keys[action] or tuple(islice(spare, 1))
    for action, names in (keys | own).items():
        if not names:
            raise Invalid(f"no key is left for '{action}'; give it one", "keys")
        if twice := next((name for name in names if claimed.count(name) > 1), None):
            raise Invalid(f"{quoted(twice)} is given to two actions", f"keys.{action}")
    return keys | own


def _key(action: str, name: str) -> str:
    place = f"keys.{action}"
    if action not in DEFAULT_KEYS:
        raise Invalid(str(unknown("action", action, DEFAULT_KEYS)), place)
    name = name if len(name) == 1 else name.strip().lower()
    if name not in NAMED_KEYS and not (len(name) == 1 and name.isprintable() and name != " "):
        raise Invalid(str(unknown("key", name, NAMED_KEYS)), place)
    if name in FRAGMENTS and action not in HARMLESS:
        raise Invalid(
            f"{quoted(name)} can be part of an arrow key on a slow link, so it cannot do this", place
        )
    return name
