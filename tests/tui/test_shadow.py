"""What is sent to a terminal for the cells that Textual draws."""

from random import Random

import pyte
import pytest
from rich.segment import Segment

from zombienightmare.files.settings import Colours
from zombienightmare.tui.palette import PALETTE
from zombienightmare.tui.terminal.abilities import TerminalCapabilities
from zombienightmare.tui.terminal.pens import glyphs
from zombienightmare.tui.terminal.shadow import ScreenDiff
from zombienightmare.tui.text import style


def seen(screen):
    cells = [screen.buffer[y][x] for y in range(4) for x in range(12)]
    return [
        (cell.bg, cell.reverse, cell.underscore, cell.data.strip() and (cell.data, cell.fg, cell.bold))
        for cell in cells
    ]


@pytest.mark.parametrize("colours", [Colours.TRUE, Colours.MANY, Colours.NONE])
def test_sending_only_changes_leaves_the_same_screen_as_painting_afresh(colours):
    rng, abilities, inks = (
        Random(1),
        TerminalCapabilities(colours),
        ["plain", "grass", "selected", "target", "grave"],
    )
    shadow, screen = ScreenDiff(abilities), pyte.Screen(13, 4)

    def part():
        look = style(rng.choice(inks), rng.choice(inks), rng.random() < 0.3)
        return Segment(rng.choice(["  ", "a ", "██", "界", "世"]), look.rich_style)

    frame = [[part() for _ in range(6)] for _ in range(4)]
    for _ in range(150):
        rng.choice(frame)[rng.randrange(6)] = part()
        fresh_shadow, fresh = ScreenDiff(abilities), pyte.Screen(13, 4)
        for y, row in enumerate(frame):
            shadow.draw(0, y, row)
            fresh_shadow.draw(0, y, row)
        pyte.Stream(screen).feed(shadow.flush())
        pyte.Stream(fresh).feed(fresh_shadow.flush())
        assert seen(screen) == seen(fresh)


def test_wide_characters_replace_each_other_in_place():
    shadow, screen = ScreenDiff(TerminalCapabilities()), pyte.Screen(12, 1)
    for text in ("你好世界", "明天再玩", "a明天再b"):
        shadow.draw(0, 0, [Segment(text)])
        pyte.Stream(screen).feed(shadow.flush())
        assert screen.display[0].rstrip() == text


def test_a_wide_character_keeps_its_width_in_ascii():
    cells = glyphs(Segment("é世·e\u0301"), TerminalCapabilities(ascii_only=True))
    assert "".join(character for character, _ in cells) == "???.e"


def test_no_control_character_reaches_the_terminal():
    assert (
        "".join(character for character, _ in glyphs(Segment("a\x1b[2J\x9b"), TerminalCapabilities()))
        == "a?[2J?"
    )


def test_no_two_colours_of_the_palette_are_the_same():
    """A colour's stand-ins for smaller palettes are found by its value."""
    assert len({colour.true for colour in PALETTE.values()}) == len(PALETTE)
