"""The question of who gets the weapon tokens."""

from tests.support.matches import new_game


def test_each_human_keeps_their_place_in_the_list_from_pick_to_pick():
    match = new_game(on="forecourt")
    first = [option.label for option in match.game.presenter.question(match.state).options]
    for place in range(3):
        options = match.game.presenter.question(match.state).options
        assert [option.label for option in options] == first
        assert [bool(option.refusal) for option in options] == [each < place for each in range(6)]
        match.play(*options[place].commands)
    assert match.state.armed == [label.lower() for label in first[:3]]
