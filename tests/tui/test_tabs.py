"""The Character panel's tabs, each of which fills the Multi-Purpose panel."""

from collections import Counter

from tests.support.apps import running
from tests.support.matches import position
from tests.support.pilot import run_test
from tests.support.positions import under_way
from tests.support.waiting import in_event_loop
from zombienightmare.tui.terminal.abilities import TerminalCapabilities

YARD = """
map.ground = ",,,,,,,,"
humans.jack = { at = "0,0", carries = ["knife"], wounds = ["torso"] }
humans.ted = { at = "2,0", carries = ["medkit"] }
zombies.z1 = "7,0"
"""
TABS = ("Actions", "Inventory", "Wounds")


def below_the_tabs(pilot):
    rows = pilot.sidebar
    return rows[rows.index("  ".join(TABS)) + 1 :]


def opened(player):
    """Return the tabs that look unlike the others, and the title of the panel below them."""
    y = next(y for y, row in enumerate(player.rows) if "  ".join(TABS) in row)
    looks = {tab: player.terminal.screen.buffer[y][player.rows[y].index(tab)][1:] for tab in TABS}
    counts = Counter(looks.values())
    return [tab for tab in TABS if counts[looks[tab]] == 1], below_the_tabs(player)[0].partition(" ─")[0]


@in_event_loop
async def test_i_goes_through_the_inventory_and_the_wounds_and_back_to_the_roster():
    async with running(position(YARD)) as player:
        assert opened(player) == ([], "The humans")
        await player.press("i")
        assert opened(player) == (["Inventory"], "Inventory")
        assert below_the_tabs(player)[1].startswith("Carving knife")
        await player.press("i")
        assert opened(player) == (["Wounds"], "Wounds")
        assert below_the_tabs(player)[4].startswith("Torso")
        await player.press("i")
        assert opened(player) == ([], "The humans")
        assert len(player.match.log) == 1


@in_event_loop
async def test_enter_opens_the_actions_and_esc_closes_any_tab():
    async with running(position(YARD)) as player:
        await player.press("enter")
        assert opened(player) == (["Actions"], "Actions")
        assert any(row.endswith("w Equip") for row in below_the_tabs(player))
        await player.press("escape i enter")
        assert opened(player) == (["Actions"], "Actions")
        await player.press("escape")
        assert opened(player) == (["Inventory"], "Inventory")
        await player.press("escape")
        assert opened(player) == ([], "The humans")


@in_event_loop
async def test_an_open_tab_follows_the_selected_character():
    async with running(position(YARD)) as player:
        await player.press("i tab")
        assert (opened(player)[0], below_the_tabs(player)[1]) == (["Inventory"], "Medical kit")
        await player.press("i")
        assert opened(player)[0] == ["Wounds"]
        assert below_the_tabs(player)[0].endswith("Ted Neeson")
        assert below_the_tabs(player)[1].endswith("Unhurt.")


def farmyard(jack):
    """A map so wide that the panels are at their narrowest."""
    return position(f'map.ground = "{"," * 40}"\nzombies.z1 = "39,0"\nhumans.jack = {{ at = "0,0", {jack} }}')


@in_event_loop
async def test_the_figure_marks_each_wound_in_ascii_and_the_worst_case_fits_at_80x24():
    match = farmyard('wounds = ["left-leg", "right-arm", "torso"]')
    async with run_test(match, abilities=TerminalCapabilities(ascii_only=True)) as pilot:
        await pilot.press("i i")
        _, tab = pilot.screen.split("Wounds -")
        rows = [row.rpartition("|")[2].rstrip() for row in tab.splitlines()[1:10]]
        assert rows == [
            "   ()   3 wounds",
            "  /XXx  Next: 50% fatal",  # The head and the torso are two of the four parts left.
            "   x\\   Right-handed",
            " Left leg: moves by a die",
            " Right arm: 1 hand, hit -1",
            " Torso: move -1, hit -1",
            " Panic 11  Calm 6  Throw 6",
            " Base  Move 6  Push 8",
            "       Throw 7",
        ]


@in_event_loop
async def test_every_object_is_listed_with_the_weapon_first_and_its_card_grows_with_the_window():
    match = farmyard('carries = ["medkit", "truck-keys", "liquor", "matches", "pistol"], equipped = "pistol"')
    async with run_test(match) as pilot:
        await pilot.press("i")
        assert below_the_tabs(pilot)[0].endswith("Jack Elbert")
        assert below_the_tabs(pilot)[1:3] == ["Pistol  equipped  6 left", "hits on 1-5, range 10"]
        assert {"Medical kit", "Truck keys", "Liquor", "Matches"} <= set(below_the_tabs(pilot))
        assert pilot.screen.count("clears jams") == 1
        await pilot.resize_terminal(120, 40)
        assert "Heals one wound, once." in pilot.screen


@in_event_loop
async def test_a_zombie_has_only_the_actions_tab():
    async with run_test(position(f"step = 4\n{YARD}")) as pilot:
        assert "Actions" in pilot.sidebar
        before = pilot.sidebar
        await pilot.press("i")
        assert pilot.sidebar == before


@in_event_loop
async def test_the_character_panel_is_filled_after_a_handover():
    async with run_test(under_way("forecourt", 40)) as pilot:
        await pilot.press("enter")
        assert "Faces south" in pilot.sidebar
