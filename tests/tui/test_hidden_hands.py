"""A hand of cards shows only to its owner."""

from tests.support.apps import running
from tests.support.positions import fight
from tests.support.waiting import in_event_loop


@in_event_loop
async def test_a_hand_shows_on_a_shared_screen_only_while_its_owner_asks():
    async with running(fight()) as player:
        for keys in ("enter", "enter", "escape x", "escape S", "tab i", "escape tab"):
            await player.press(keys)
            assert "Adrenaline" not in player.screen, keys
        assert "show hand" in player.screen
        for hiding in ("i", "escape", "right"):
            await player.press("i")
            assert ("Adrenaline" in player.screen, "Rooted" in player.screen) == (True, False)
            await player.press(hiding)
            assert "Adrenaline" not in player.screen
        await player.press("right enter")
        assert ("1 short of a hit" in player.screen, "Adrenaline" in player.screen) == (True, False)
        await player.press("i")
        assert ("1 short of a hit" in player.screen, "Adrenaline" in player.screen) == (True, True)
        await player.press("enter")
        assert "Ruby kills" in player.screen


@in_event_loop
async def test_a_shared_screen_is_the_same_whatever_the_hand():
    screens = []
    for hand in (["adrenaline"], ["keys"]):
        async with running(fight(hand)) as player:
            screens.append([])
            for keys in ("enter", "enter", "escape S", "right", "right", "enter", "enter"):
                await player.press(keys)
                screens[-1].append(player.screen)
    assert screens[0] == screens[1]
    assert "Ruby is wounded" in screens[0][-1]


@in_event_loop
async def test_someone_alone_against_the_computer_sees_their_hand():
    match = fight()
    match.setup.players["player2"] = "normal"
    async with running(match) as player:
        assert ("Adrenaline" in player.screen, "Rooted" in player.screen) == (True, False)
