"""The screens of a campaign, by their keys."""

from scripts.games import play_out
from tests.support.pilot import run_test
from tests.support.stored import next_game, ruby
from tests.support.waiting import in_event_loop
from zombienightmare.files import campaigns, folders
from zombienightmare.files.saves import load_save, write_save


@in_event_loop
async def test_a_campaign_is_started_played_and_spent_by_keys(monkeypatch):
    monkeypatch.setattr("zombienightmare.tui.draft.new_seed", lambda: 3)
    async with run_test() as pilot:
        await pilot.press("4 c Friday enter n enter")
        match = pilot.match
        match.setup.players.update(dict.fromkeys(match.seats, "normal"))
        play_out(match, 10_000)
        pilot.app.call_later(pilot.app.play, match)
        await pilot.press("enter c")
        earned = match.state.humans["ruby"].vp
        assert f"Ruby {earned}" in pilot.screen
        assert match.outcome.headline[:30] in pilot.screen
        await pilot.press("down down down down down down enter")
        assert "Buy Driver for 10 VP?" in pilot.screen
        await pilot.press("b n enter")
        assert (ruby().vp, pilot.fact("ruby.skills")) == (earned - 10, "driver")


@in_event_loop
async def test_a_campaign_offers_its_game_in_progress_and_asks_before_a_second(campaign):
    campaign()
    async with run_test() as pilot:
        await pilot.press("4 c enter")
        assert "Continue" not in pilot.screen
        write_save(next_game(seed=77), folders.saves() / "from another window.toml")
        await pilot.press("n")
        assert "Only the first of the two to end will count" in pilot.dialog
        await pilot.press("s")
        assert "NEW GAME" in pilot.screen
    async with run_test() as pilot:
        await pilot.press("4 c enter n escape")
        assert "Continue the game in progress" in pilot.screen
        await pilot.press("c")
        assert "The shop" not in pilot.screen
    saved = campaigns.game_in_progress("Friday")
    assert (saved.automatic, load_save(saved.path).setup.seed) == (True, 77)
