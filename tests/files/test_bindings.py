"""The keyboard layouts."""

import pytest

from zombienightmare.core.board.grid import DIRECTIONS
from zombienightmare.files.bindings import Layout, bindings


@pytest.mark.parametrize("layout", Layout)
def test_no_keyboard_layout_gives_a_key_two_meanings_or_needs_a_chord_for_a_step(layout):
    keys = bindings(layout, {})
    names = [name for names in keys.values() for name in names]
    assert len(names) == len(set(names))
    assert all(any(len(name) == 1 and name.islower() for name in keys[way.label]) for way in DIRECTIONS)


def test_settings_that_use_the_key_of_a_newer_action_still_load_and_it_takes_a_free_one():
    keys = bindings(Layout.QWERTY, {"undo": ["R", "f1"], "log": ["W"]})
    assert (keys["undo"], keys["play-on"], keys["last-turn"]) == (("R", "f1"), ("f2",), ("f3",))
    assert bindings(Layout.QWERTY, {"floor": ["+", "-"]})["zoom"] == ("f1",)
