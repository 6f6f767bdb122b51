"""The title screen fits the smallest usual terminal."""

import pytest

from tests.support.apps import running
from tests.support.matches import new_game
from tests.support.waiting import in_event_loop
from zombienightmare.files import save_folder
from zombienightmare.files.saves import write_save
from zombienightmare.tui.palette import PALETTE
from zombienightmare.tui.terminal.abilities import TerminalCapabilities
from zombienightmare.tui.widgets.artwork import WORDS

LETTERING = [row.strip() for word in WORDS for row in word.strip("\n").splitlines()]


def red_rows(player):
    """Return the rows of the screen that have red in them, with an R for each red pixel or # sign."""
    screen, red = player.terminal.screen, PALETTE["blood"].true.removeprefix("#")
    rows = []
    for y in range(screen.lines):
        cells = [screen.buffer[y][x] for x in range(screen.columns)]
        rows.append([cell.fg if cell.data in "▀#" else cell.bg for cell in cells])
        rows.append([cell.bg for cell in cells])
    return ["".join("R" if colour == red else " " for colour in row).strip() for row in rows if red in row]


@pytest.mark.parametrize("can_continue", [False, True], ids=["first-time", "with-a-save"])
@pytest.mark.parametrize("ascii_only", [False, True], ids=["pixels", "ascii"])
@in_event_loop
async def test_every_row_of_the_lettering_and_of_the_menu_shows_at_80x24(ascii_only, can_continue):
    if can_continue:
        write_save(new_game(on="cabin"), save_folder.named("dawn"))
    async with running(abilities=TerminalCapabilities(ascii_only=ascii_only)) as player:
        assert red_rows(player) == LETTERING
        assert ("c Continue" in player.screen) == can_continue
        for text in ("n New game", "q Quit", "Explore a town", "A game by Jeff Sinasac", "q quit"):
            assert text in player.screen
