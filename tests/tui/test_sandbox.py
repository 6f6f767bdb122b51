"""The sandbox, by real keys."""

from copy import deepcopy

from tests.support.apps import hosting, running
from tests.support.keys import key_names
from tests.support.matches import new_game, position
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.cli.main import main
from zombienightmare.core.board.grid import Square
from zombienightmare.files import folders
from zombienightmare.files.document import Document
from zombienightmare.files.scenes import read_scene

THREE_AT_THE_DOOR = (
    "x p enter left space right right space up up p te enter enter enter escape left p ch enter"
)
A_FOURTH = "down down down p enter"
DOOR = 'map.ground = ",,d.."\nhumans.ted.at = "4,0"\nzombies.z1 = "1,0"'


def panels(pilot):
    return " ".join(pilot.sidebar)


def files():
    return {path: path.read_bytes() for path in folders.saves().parent.rglob("*") if path.is_file()}


@in_event_loop
async def test_the_question_of_the_locked_door_is_answered_in_forty_keys():
    """A locked door is 11, a chair adds 1 and Ted 2. One die must make 14, with 1 for each zombie but the first."""
    assert len(key_names(f"{THREE_AT_THE_DOOR} {A_FOURTH}")) <= 40
    async with run_test() as pilot:
        for keys, count in ((THREE_AT_THE_DOOR, 3), (A_FOURTH, 4)):
            await pilot.press(keys)
            assert f"{count} zombies" in pilot.screen
            assert "Strength 14: locked door 11, chair +1, Ted +2" in panels(pilot)
            assert "Best chance to break 0%" in panels(pilot)
            assert "It takes 9 zombies to have any chance" in panels(pilot)
        await pilot.press("left r right right down space z R")
        assert "9 zombies, none inside" in pilot.screen
        assert "Best chance to break 17%" in panels(pilot)


@in_event_loop
async def test_what_is_played_with_a_chosen_roll_is_saved_as_a_scene_that_passes():
    async with run_test(position(DOOR)) as pilot:
        game = pilot.match
        before = deepcopy((game.state, game.dice, game.log))
        await pilot.press("E E z # breach enter 6 enter")
        assert "Next roll: breach 6" in pilot.screen
        await pilot.command("z1 breach 2,0")
        await pilot.command("done")
        assert "smashes" in pilot.screen
        assert [room.match for room in pilot.app.rooms] == [game]
        await pilot.press("E s door enter It space breaks enter")
        assert "Saved as door.toml. To show it: zombienightmare demo door" in pilot.screen
        await pilot.press("escape")
        assert pilot.match is game
        assert (game.state, game.dice, game.log) == before
    scene = read_scene(Document.read(path := folders.own_scenes() / "door.toml"))
    assert (scene.title, scene.setup.fixed_dice["breach"]) == ("It breaks", [6])
    assert scene.check().state.terrain[Square(2, 0)].terrain == "broken-door"
    assert main(["check", str(path)]) == main(["demo", "--plain", str(path)]) == 0


@in_event_loop
async def test_a_small_farm_is_drawn_checked_and_saved():
    async with run_test() as pilot:
        await pilot.press("x q b 12x11 enter up up up p wall enter r right right right down down enter")
        await pilot.press("up left p floor enter r left enter p gary enter q m")
        assert "lacks" in panels(pilot)
        assert "not a whole map yet" in pilot.screen
        await pilot.press("escape down down space left space left space left space left space q c")
        assert "no clearing" in panels(pilot)
        assert "cannot be reached" in panels(pilot)
        assert pilot.session.mode.marks().keys() == {Square(x, 7) for x in range(3, 8)}
        await pilot.press("right right right right up p window enter up up up up up up p clear enter")
        assert "cannot be reached" not in panels(pilot)
        await pilot.press("q m hut enter")
        assert "Saved as" in pilot.screen
    assert main(["check", str(folders.own_maps() / "hut.toml")]) == 0
    assert main(["simulate", "--map", "hut", "--games", "1", "--jobs", "1"]) == 0


@in_event_loop
async def test_a_piece_is_carried_and_a_refused_square_loses_nothing():
    async with run_test() as pilot:
        await pilot.press("x p enter g up left enter")
        assert "Nobody can stand at 5,6, in the wall." in pilot.screen
        await pilot.press("up enter")
        assert pilot.fact("z1.at") == "5,5"
        await pilot.press("delete")
        assert pilot.fact("zombies") == "0"
        await pilot.press("z z")
        assert pilot.fact("z1.at") == "6,7"


@in_event_loop
async def test_replacing_a_file_and_leaving_unsaved_work_are_asked_about():
    async with run_test() as pilot:
        await pilot.press("x p enter s one enter enter left space")
        saved = files()
        await pilot.press("s enter")
        assert "There is already a one.toml" in pilot.dialog
        await pilot.press("k")
        assert files() == saved
        for keys in ("escape", "ctrl+c", "q q", "E enter ctrl+c"):
            await pilot.press(keys)
            assert "Leaving would lose" in pilot.dialog
            await pilot.press("b")
        await pilot.press("E escape d")
        assert "New game" in pilot.screen


@in_event_loop
async def test_a_guest_has_a_sandbox_that_writes_no_file():
    async with hosting(new_game(1, "cabin")) as hosted:
        guest = await hosted.join("humans")
        before = files()
        await guest.press("E delete s")
        assert "A guest cannot save" in guest.screen
        await guest.press("q")
        assert "Resize" in guest.dialog
        assert "Save" not in guest.dialog
        await guest.press("p enter q")
        assert "Save" not in guest.dialog
        assert files() == before
        assert len(hosted.room.match.state.humans) == 6


@in_event_loop
async def test_the_key_in_a_game_copies_only_what_is_on_the_screen():
    cards = 'human_cards = ["dodge"]\nzombie_cards = ["grab"]'
    match = position(f'game = "fuel-run"\nmap.ground = "...."\nhumans.kid.at = "0,0"\n{cards}')
    async with run_test(match) as pilot:
        for keys, hand in (("E", []), ("escape space E", ["dodge"])):
            await pilot.press(keys)
            assert "SANDBOX" in pilot.screen
            assert (pilot.session.state.human_cards, pilot.session.state.zombie_cards) == (hand, [])


@in_event_loop
async def test_unsaved_work_is_kept_once_if_the_program_must_end():
    async with running() as player:
        await player.press("x p enter")
    assert "unsaved-1.toml" in player.app.exit_message
    (path,) = folders.own_scenes().iterdir()
    assert list(read_scene(Document.read(path)).start().state.zombies) == ["z1"]
