"""A hand of cards shows only to its owner."""

from tests.support.pilot import run_test
from tests.support.positions import fight
from tests.support.waiting import in_event_loop


@in_event_loop
async def test_a_hand_shows_on_a_shared_screen_only_while_its_owner_asks():
    async with run_test(fight()) as pilot:
        for keys in ("enter", "enter", "escape x", "escape S", "tab i", "escape tab"):
            await pilot.press(keys)
            assert "Adrenaline" not in pilot.screen, keys
        assert "show hand" in pilot.screen
        for hiding in ("i", "escape", "right"):
            await pilot.press("i")
            assert ("Adrenaline" in pilot.screen, "Rooted" in pilot.screen) == (True, False)
            await pilot.press(hiding)
            assert "Adrenaline" not in pilot.screen
        await pilot.press("right enter")
        assert ("1 short of a hit" in pilot.screen, "Adrenaline" in pilot.screen) == (True, False)
        await pilot.press("i")
        assert ("1 short of a hit" in pilot.screen, "Adrenaline" in pilot.screen) == (True, True)
        await pilot.press("enter")
        assert "Ruby kills" in pilot.screen


@in_event_loop
async def test_a_shared_screen_is_the_same_whatever_the_hand():
    screens = []
    for hand in (["adrenaline"], ["keys"]):
        async with run_test(fight(hand)) as pilot:
            screens.append([])
            for keys in ("enter", "enter", "escape S", "right", "right", "enter", "enter"):
                await pilot.press(keys)
                screens[-1].append(pilot.screen)
    assert screens[0] == screens[1]
    assert "wounds Ruby" in screens[0][-1]


@in_event_loop
async def test_someone_alone_against_the_computer_sees_their_hand():
    match = fight()
    match.setup.players["player2"] = "normal"
    async with run_test(match) as pilot:
        assert ("Adrenaline" in pilot.screen, "Rooted" in pilot.screen) == (True, False)
