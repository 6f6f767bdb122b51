"""Reading a typed command."""

import pytest

from zombienightmare.core.errors import Invalid
from zombienightmare.games import find_game

GRAMMAR = find_game().grammar


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "empty"),
        ("jack", "what should jack do"),
        ("jak move e", "did you mean 'jack'"),
        ("jack mvoe e", "did you mean 'move'"),
        ("jack move", "write move DIRECTION"),
        ("jack take shotgnu", "did you mean 'shotgun'"),
        ("jack lock here", "not a square"),
        ("jack attack bob", "unknown name"),
        ("jack wait please", "unknown word 'please'"),
        ("move e", "who should do that"),
        ("arrive north two", "not a number"),
    ],
)
def test_a_malformed_command_says_what_is_wrong(text, complaint):
    with pytest.raises(Invalid, match=complaint):
        GRAMMAR.parse(text)


def test_a_command_with_no_name_is_for_the_selected_piece():
    assert list(map(str, GRAMMAR.parse("MOVE e  NE", selected="ted"))) == ["ted move e", "ted move ne"]
