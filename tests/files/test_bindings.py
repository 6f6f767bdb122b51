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
