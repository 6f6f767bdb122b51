"""Each kind of blow shows an effect of its own on the map."""

import asyncio
from itertools import islice

import pytest
from attrs import evolve

from tests.support.matches import commands_of, play, position
from tests.support.pilot import run_test
from tests.support.tables import every_table, new_match
from tests.support.waiting import in_event_loop
from zombienightmare.core.rules.events import Event, EventKind
from zombienightmare.play.computer import ROLL_SECONDS, pause_after
from zombienightmare.tui.modes.effects import EFFECTS
from zombienightmare.tui.widgets.enlarging import enlarged

PISTOL = 'humans.jack = { at = "0,0", equipped = "pistol" }\n'
BITE = 'map.ground = ",,"\nstep = 4\nhumans.ted.at = "0,0"\nzombies.z1 = "1,0"\ndice.hit = [1]\n'
FUEL_RUN = 'game = "fuel-run"\nmap.ground = "..."\n'
BLOWS = {
    "through a window": (
        f'map.ground = "..W,,"\n{PISTOL}zombies.z1 = "4,0"\ndice.hit = [1]',
        "jack attack z1",
        {1: "shot", 2: "smash", 3: "shot", 4: "kill"},
    ),
    "point-blank": (
        f'map.ground = ",,"\n{PISTOL}zombies.z1 = "1,0"\ndice.hit = [1]',
        "jack attack z1",
        {0: "shot", 1: "kill"},
    ),
    "bite": (f"{BITE}dice.wound = [2]", "z1 attack ted", {0: "bite"}),
    "death": (f"{BITE}dice.wound = [6]", "z1 attack ted", {0: "death"}),
    "fuel run's shot": (
        f'{FUEL_RUN}humans.gunman.at = "0,0"\nzombies.z1.at = "2,0"',
        "gunman shoot z1",
        {1: "shot", 2: "kill"},
    ),
}


@pytest.mark.parametrize("name", BLOWS)
def test_a_blow_shows_in_its_squares(name):
    text, command, expected = BLOWS[name]
    play(match := position(text), command)
    assert {at.x: effect for event in match.events for at, effect in event.effects.items()} == expected


@every_table
def test_every_wound_by_an_enemy_and_every_death_is_shown(table):
    match = new_match(table, 5, "random")
    for command in islice(commands_of(match), 300):
        events = match.play(command)
        shown = {at: effect for event in events for at, effect in event.effects.items()}
        assert set(shown.values()) <= EFFECTS.keys()
        for event in events:
            if event.kind in (EventKind.DEATH, EventKind.KILL) or (
                event.kind is EventKind.WOUND and event.actor
            ):
                assert event.at in shown, event


@pytest.mark.parametrize("ascii_only", [True, False])
@pytest.mark.parametrize("scale", [1, 2, 3])
def test_the_effects_differ_in_shape_at_every_zoom(scale, ascii_only):
    def shape(cell):
        if scale == 1:
            return cell.ascii if ascii_only else cell.glyph
        return "".join(span.text for (span,) in enlarged([cell], scale, ascii_only))

    shapes = [shape(EFFECTS[name]) for name in ("shot", "blow", "bite", "smash", "blaze", "death")]
    assert len(set(shapes)) == len(shapes)
    assert all(map(str.isascii, shapes)) == ascii_only


def test_the_computer_pauses_on_a_blow_that_needs_no_roll():
    bite = Event("A bite.", flash={(0, 0): "bite"})
    assert pause_after([bite], 10) == ROLL_SECONDS > pause_after([Event("A step.")], 10)


@in_event_loop
async def test_an_effect_fades_by_itself():
    async with run_test(position(BLOWS["bite"][0])) as pilot:
        await pilot.command("z1 attack ted")
        assert "▼▼" in pilot.screen
        await asyncio.sleep(1)
        assert "▼▼" not in pilot.screen


@in_event_loop
async def test_the_computers_bite_is_seen():
    match = position(BLOWS["bite"][0])
    match.setup = evolve(match.setup, players={"humans": "player", "zombies": "normal"})
    async with run_test(match) as pilot:
        await pilot.sees("▼▼")
