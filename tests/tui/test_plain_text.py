"""Text from a player or a file is shown as it is, and never taken for markup or escape codes."""

import tomllib

import pytest
import tomli_w

from tests.support.apps import hosting
from tests.support.matches import new_game, scene
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.files import folders, maps
from zombienightmare.files.saves import write_save
from zombienightmare.tui.screens.demos import DemoScreen

# Each is a text, and how it must be shown. A file's name cannot hold a slash.
NAMES = {"markup": ("[bold]x[red]", "[bold]x[red]"), "escape-code": ("x\x1b[31my", "x?[31my")}
TEXTS = NAMES | {"markup": ("[bold]x[/] [/y] :smile:", "[bold]x[/] [/y] :smile:")}
every_name = pytest.mark.parametrize(("name", "shown"), NAMES.values(), ids=NAMES)
every_text = pytest.mark.parametrize(("text", "shown"), TEXTS.values(), ids=TEXTS)


@every_name
@in_event_loop
async def test_a_saves_name(name, shown):
    write_save(new_game(on="cabin"), folders.saves() / f"{name}.toml")
    async with run_test() as pilot:
        await pilot.press("l")
        assert shown in pilot.screen
        await pilot.press("x")
        assert f"Delete {shown} for good?" in pilot.dialog
        await pilot.press("escape r")
        assert shown in pilot.dialog


@every_name
@in_event_loop
async def test_a_campaigns_name(name, shown, campaign):
    path = campaign()
    path.rename(path.with_stem(name))
    async with run_test() as pilot:
        await pilot.press("4 c")
        assert shown in pilot.screen
        await pilot.press("enter")
        assert shown.upper() in pilot.rows[0]


@every_name
@in_event_loop
async def test_the_name_of_a_damaged_save_in_a_notice(name, shown):
    folders.saves().mkdir(parents=True)
    (folders.saves() / f"{name}.toml").write_text("[")
    async with run_test(size=(200, 24)) as pilot:
        await pilot.press("l enter")
        assert f"{shown}.toml" in pilot.screen


@in_event_loop
async def test_a_name_that_is_typed_stays_in_its_box_when_it_is_refused():
    async with run_test(new_game(on="cabin")) as pilot:
        await pilot.press("q s [bold]x[/] enter")
        assert "[bold]x[/] A name is up to" in pilot.dialog


@every_text
@in_event_loop
async def test_chat(text, shown):
    async with hosting(new_game(on="cabin")) as hosted:
        speaker, watcher = await hosted.join("humans"), await hosted.join("watch")
        await speaker.send(f'"{text}'.encode().replace(b"\x1b", b"?"))  # A typed Esc would be a key.
        assert f"Say: {shown}" in speaker.screen
        await speaker.press("enter")
        await watcher.sees(f"humans: {shown}")
        hosted.room.say("zombies", text)
        await watcher.sees(f"zombies: {shown}")
        await watcher.press("q c")
        assert (watcher.rows[0].strip(), watcher.screen.count(shown)) == ("CHAT", 2)


@every_text
@in_event_loop
async def test_a_maps_title_and_description(text, shown):
    cabin = tomllib.loads(maps.known_maps()["cabin"].read_text(encoding="utf-8"))
    folders.own_maps().mkdir(parents=True)
    (folders.own_maps() / "lambert.toml").write_text(tomli_w.dumps(cabin | {"title": text, "about": text}))
    async with run_test(size=(120, 40)) as pilot:
        await pilot.press("n")
        assert f"Short night  {shown[:7]}" in pilot.screen
        await pilot.press("o")
        assert f"{shown}. {shown[:7]}" in pilot.screen
        await pilot.press("enter")
        assert f"{shown}. Six people" in pilot.screen


@every_text
@in_event_loop
async def test_a_scenes_title_and_narration(text, shown):
    data = {
        "title": text,
        "map": {"ground": ",,,"},
        "humans": {"ted": {"at": "0,0"}},
        "script": f"say {text}",
    }
    demo = scene(tomli_w.dumps(data))
    async with run_test(opening=lambda app: app.open(DemoScreen(demo))) as pilot:
        assert shown in pilot.rows[0]
        assert shown in [row.strip() for row in pilot.rows]
