from functools import cache
from itertools import count

import pytest

from zombienightmare.files import maps

remembered_map = cache(maps.generate_map)


@pytest.fixture(autouse=True)
def known_seeds(monkeypatch):
    """Every test's new games have the same seeds, so a failure can be repeated and each farm is made once."""
    monkeypatch.setattr("zombienightmare.tui.draft.new_seed", count(1).__next__)
    monkeypatch.setattr(maps, "generate_map", remembered_map)
