"""Changing single values in TOML text that a person wrote, leaving the rest as it is."""

import os
import re
from collections.abc import Mapping
from typing import Any, TypeAlias

import tomlkit
from tomlkit.items import InlineTable

KeyPath: TypeAlias = tuple[str, ...]


def edited(text: str, changes: Mapping[KeyPath, Any]) -> str:
    """Return the text with each key set to its new value, or removed if that value is None."""
    if text and not text.endswith("\n"):
        text += "\n"
    # Each change starts from fresh text, as tomlkit's view of a table in several parts goes stale.
    for keys, value in changes.items():
        text = _without_key(text, keys) if value is None else _with_value(text, keys, value)
    return text


def _spelling(table: Any, key: str) -> str:
    """Return a key as the table spells it, whatever its letter case, or unchanged if the table lacks it."""
    return next((str(written) for written in table if written.strip().lower() == key), key)


def _deepest_table(document: Any, keys: KeyPath) -> tuple[Any, KeyPath]:
    """Follow a key path through the tables that exist. Return the last table reached, and the keys not followed."""
    table = document
    while len(keys) > 1 and _spelling(table, keys[0]) in table:
        table, keys = table[_spelling(table, keys[0])], keys[1:]
    return table, keys


def _with_value(text: str, keys: KeyPath, value: Any) -> str:
    """Return the TOML text with one key set to a value, adding any tables that it needs."""
    document = tomlkit.parse(text)
    table, keys_left = _deepest_table(document, keys)
    if isinstance(table, InlineTable):  # Wrap the value in an inline table for each table that is missing.
        for key in reversed(keys_left[1:]):
            inner = tomlkit.inline_table()
            inner[key] = value
            value = inner
    elif len(keys_left) > 1:
        # A new table goes at the end, where its header cannot capture the keys of another.
        header, table = [], document
        for key in keys[:-1]:  # Spell each part of the header as the document already does.
            header.append(_spelling(table, key))
            table = table.get(header[-1], {})
        blank_line = "\n" if text and not text.endswith("\n\n") else ""
        return f"{text}{blank_line}[{tomlkit.key(header).as_string()}]\n{tomlkit.dumps({keys[-1]: value})}"
    table[_spelling(table, keys_left[0])] = value
    return tomlkit.dumps(document)


def _without_key(text: str, keys: KeyPath) -> str:
    """Return the TOML text with one key removed, keeping any comment on its line."""
    document = tomlkit.parse(text)
    table, keys_left = _deepest_table(document, keys)
    key = _spelling(table, keys_left[0])
    if key not in table:
        return text
    # Deleting the key would also delete the comment on its line, so give it a unique value and cut the text.
    table[key] = mark = os.urandom(16).hex()
    marked = tomlkit.dumps(document)
    # This matches a line of only `key = "mark"`, up to its comment or to the next line.
    without_line, match_count = re.subn(rf'(?m)^[^{{,\n]*"{mark}"[ \t]*(?:\n|(?=#))', "", marked)
    if match_count:
        return without_line
    del table[key]  # It is in an inline table, which shares its line with other keys.
    return tomlkit.dumps(document)
