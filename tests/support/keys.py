"""The bytes that a terminal sends for each key."""

from scripts.terminal import key_bytes

# Esc is sent as the newer keyboard protocol has it, which needs no wait to tell it from the start of a sequence.
KEY_BYTES = {
    name: key_bytes(name).decode()
    for name in (
        [
            "enter",
            "tab",
            "shift+tab",
            "space",
            "backspace",
            "delete",
            "ctrl+c",
            "ctrl+u",
            "ctrl+w",
            "up",
            "down",
            "left",
            "right",
            "pageup",
            "pagedown",
            "home",
            "end",
            "f2",
        ]
    )
} | {"escape": "\x1b[27u"}
NAMED_KEYS = set(KEY_BYTES)


def key_names(keys):
    """Words that name a key are that key, and any other word is typed letter by letter."""
    return [key for word in keys.split() for key in ([word] if word in NAMED_KEYS else word)]


def as_bytes(keys):
    return "".join(KEY_BYTES[word] if word in NAMED_KEYS else word for word in keys.split()).encode()
