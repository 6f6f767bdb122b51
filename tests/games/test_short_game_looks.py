"""What the maps of Dead Things and Fuel Run show, and what the line above them says about winning."""

from itertools import islice

import pytest

from tests.support.matches import commands_of, new_game, position
from zombienightmare.core.board.grid import Square
from zombienightmare.kit import scenery
from zombienightmare.tui.terminal.pens import ASCII_STAND_INS
from zombienightmare.tui.widgets.enlarging import enlarged

CAR_PARK = 'game = "dead-things"\nmap.ground = ".......E"\n'
ACTING = 'phase = "act"\nrolled = 1\nactive = "spade"\n'
FORECOURT = 'game = "fuel-run"\nmap.ground = """\n.........\n.........\n"""\n'


def drawn(text):
    match = position(text)
    return match.game.presenter.board(match.state, 0)


def win(text):
    match = position(text)
    *wins, _ = match.game.presenter.situation(match.game.seen_by(match.state, match.seat))
    return wins[0].wordings[0] if wins else None


@pytest.mark.parametrize("on", ["car-park", "forecourt"])
def test_every_sign_in_a_game_is_in_the_legend_has_no_digit_and_can_be_drawn_large(on):
    match, cells = new_game(2, on), set()
    match.setup.players.update(dict.fromkeys(match.seats, "normal"))
    presenter = match.game.presenter
    for command in islice(commands_of(match), 200):
        match.play(command)
        cells.update(*presenter.board(match.state, 0))
    explained = {cell.ascii[0] for cell, _ in presenter.legend()}
    for cell in cells | {cell for cell, _ in presenter.legend()}:
        assert cell.ascii[0] in explained
        assert not any(map(str.isdigit, cell.glyph + cell.ascii))
        for ascii_only in (False, True):
            rows = [span.text for (span,) in enlarged([cell], 2, ascii_only)]
            assert list(map(len, rows)) == [4, 4]
        assert "".join(rows).translate(ASCII_STAND_INS).isascii()


@pytest.mark.parametrize(
    ("start", "zombie", "is_red"),
    [
        (f'{CAR_PARK}humans.spade = {{ at = "0,0", luck = 3 }}', 'at = "2,0"', True),
        (f'{CAR_PARK}humans.spade = {{ at = "0,0", luck = 3 }}', 'at = "3,0"', False),
        (f'{FORECOURT}humans.nurse.at = "0,0"', 'at = "1,0", facing = "s"', True),
        (f'{FORECOURT}humans.nurse.at = "0,0"', 'at = "1,0", facing = "e"', False),
        (f'{FORECOURT}humans.nurse.at = "0,0"', 'at = "2,0", facing = "w"', False),
    ],
)
def test_only_a_zombie_that_can_bite_is_red_and_is_kept_in_view(start, zombie, is_red):
    match = position(f"{start}\nzombies.z1 = {{ {zombie} }}")
    state, presenter = match.state, match.game.presenter
    (human,), at = state.humans.values(), state.zombies["z1"].at
    assert presenter.board(state, 0)[at.y][at.x].paper == ("blood" if is_red else "horde")
    assert presenter.signs(state).company == ({human.name: [at], "z1": [human.at]} if is_red else {})


def test_a_crawler_token_is_red_if_its_crawler_could_bite():
    row = drawn(f'{FORECOURT}humans.nurse.at = "0,1"\nburrows = ["1,0", "2,0"]')[0]
    assert [cell.paper for cell in row[1:3]] == ["blood", "horde"]


def test_two_humans_side_by_side_have_different_shades():
    row = drawn(f'{FORECOURT}humans = {{ nurse.at = "0,0", kid.at = "1,0", logger.at = "3,0" }}')[0]
    assert row[0].paper == row[3].paper != row[1].paper


def test_a_large_square_carries_a_name_and_what_matters_about_its_owner():
    (nurse, *_), _ = drawn(
        f'{FORECOURT}humans.nurse = {{ at = "0,0", wounds = 1, fuel = true, weapon = true }}'
    )
    ((club, *_),) = drawn(f'{CAR_PARK}humans.club = {{ at = "0,0", luck = 1 }}')
    assert (nurse.glyph, nurse.large) == ("N$", ("Nurs", "$+) "))
    assert (club.glyph, club.large) == ("Cl", ("Club", "●○○○"))


def test_a_zombie_does_not_hide_the_fuel():
    row = drawn(f'{FORECOURT}humans.nurse.at = "0,0"\nzombies.z1.at = "4,0"\nfuel = ["4,0"]')[0]
    assert row[4].glyph == "$↓"


def test_a_row_is_parked_full_of_cars_and_a_column_is_one_bus():
    row, column = [Square(x, 0) for x in range(5)], [Square(9, y) for y in range(4)]
    cells = dict(scenery.vehicles([*row, *column]))
    assert "".join(cells[square].glyph for square in row) == "[══][════]"
    assert [cells[square].glyph for square in column] == ["╭╮", "││", "││", "╰╯"]


@pytest.mark.parametrize(
    ("x", "luck", "more", "how"),
    [
        (3, 0, ACTING, "walk"),
        (2, 3, ACTING, None),
        (3, 0, f"{ACTING}spent = 1", None),
        (3, 1, f"{ACTING}spent = 1", "make a lucky move"),
        (3, 1, "", "make a lucky move"),
        (3, 0, "", None),
        (5, 1, f'{ACTING}zombies.z1.at = "6,0"', "push past"),
        (5, 0, f'{ACTING}zombies.z1.at = "6,0"', None),
        (3, 3, f'{ACTING}humans.club = {{ at = "0,0", luck = 4 }}', None),
        (3, 3, f'{ACTING}humans.club = {{ at = "0,0", luck = 4 }}\noptions.mode = "race"', "walk"),
        (0, 3, f'{ACTING}humans.club = {{ at = "6,0", luck = 4 }}\noptions.mode = "race"', None),
    ],
)
def test_the_line_says_how_a_character_can_win_dead_things(x, luck, more, how):
    said = win(f'{CAR_PARK}humans.spade = {{ at = "{x},0", luck = {luck} }}\n{more}')
    assert said == (how and f"Spade can win: {how} to the car")


@pytest.mark.parametrize(
    ("nurse", "more", "edge"),
    [
        ('at = "1,0"', "", "west"),
        ('at = "8,0"', "", "east"),
        ('at = "2,0"', "", None),
        ('at = "1,0"', 'zombies.z1.at = "0,0"', None),
        ('at = "1,0"', 'tokens."0,0" = "biohazard"', None),
        ('at = "1,0", wounds = 1', 'goo = ["0,0"]', None),
        ('at = "1,0"', 'goo = ["1,0"]', "west"),
        ('at = "1,0", wounds = 1', 'goo = ["1,0"]', None),
        ('at = "0,0", grabbed_by = "z1"', 'zombies.z1.at = "1,0"', None),
        ('at = "0,0"', 'phase = "movement"', None),
    ],
)
def test_the_line_says_how_the_fuel_can_leave(nurse, more, edge):
    said = win(f"{FORECOURT}humans.nurse = {{ {nurse}, fuel = true }}\n{more}")
    assert said == (edge and f"The Nurse can win: walk off the {edge} edge")


@pytest.mark.parametrize(
    ("wounds", "more", "wins"),
    [
        (1, "briefcase = false", True),
        (0, "briefcase = false", False),
        (1, "briefcase = true", False),
        (1, "briefcase = false\ndodging = true", False),
        (1, 'briefcase = false\nhumans.kid.at = "8,1"', True),
        (1, 'briefcase = false\nhumans.nurse.at = "8,1"', False),
    ],
)
def test_the_line_says_which_bite_would_leave_nobody_to_carry_the_fuel(wounds, more, wins):
    prey = f'humans.businessman = {{ at = "3,1", wounds = {wounds} }}'
    said = win(f'{FORECOURT}phase = "movement"\nzombies.z1.at = "3,0"\n{prey}\n{more}')
    assert said == ("Z1 can win: bite the Businessman" if wins else None)
