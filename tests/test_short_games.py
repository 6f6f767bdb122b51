"""What scenes cannot show of the short games: their setup, their odds, their screens and their secrets."""

import json
import tomllib
from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from tests.support import DATA, fact, in_event_loop, new_game, play, position, running
from zombienightmare.cli.main import main
from zombienightmare.core.board.grid import Square
from zombienightmare.core.board.sight import is_clear, is_glimpsed
from zombienightmare.core.errors import Refused
from zombienightmare.core.match.bots import play_out
from zombienightmare.core.match.match import Match, Setup
from zombienightmare.files import folders
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn
from zombienightmare.files.maps import load_map, maps_for
from zombienightmare.files.saves import load_save, snapshot
from zombienightmare.games import find_game
from zombienightmare.tui.screens.replay import ReplayScreen


def test_dead_things_deals_at_random_and_starts_ten_zombies_on_z2_and_z4():
    chosen = load_map("car-park")
    four = chosen.with_options({"players": 4})
    states = [Match.start(chosen.game, Setup(four, seed)).state for seed in range(200)]
    assert len({tuple(state.dealt) for state in states}) == 24
    plan = states[0].map
    assert sorted(zombie.at for zombie in states[0].zombies.values()) == sorted(plan.find("24"))
    assert (len(plan.find("24")), len(plan.find("S")), len(plan.find("E"))) == (10, 4, 4)


def test_safe_house_starts_on_17_by_22_with_ten_crates_twelve_commons_and_the_witch():
    state = new_game(1, "main-street").state
    assert (state.map.width, state.map.height, len(state.map.find("c")), len(state.deck)) == (17, 22, 10, 20)
    assert Counter(zombie.kind for zombie in state.zombies.values()) == {"common": 12, "witch": 1}
    assert state.unarmed == ["louis", "bill", "zoey", "francis"]


def test_fuel_run_starts_on_11_by_12_with_four_of_five_cards_each():
    states = [new_game(seed, "forecourt").state for seed in range(40)]
    plan = states[0].map
    assert (plan.width, plan.height, len(plan.find("~"))) == (11, 12, 2)
    assert [barrel.y < 6 for barrel in plan.find("B")] == [True] * 3
    for hands in ([state.human_cards for state in states], [state.zombie_cards for state in states]):
        assert {len(set(hand)) for hand in hands} == {4}
        assert len(set(map(tuple, hands))) == 5


def sampled_sight(start, end, walls):
    """An independent, slow reading: lines between many points inside the two squares, walked in small steps."""
    points = list(product((0.013, 0.26, 0.5, 0.74, 0.987), (0.017, 0.25, 0.51, 0.75, 0.981)))

    def is_open(a, b):
        (x, y), (u, v) = (start.x + a[0], start.y + a[1]), (end.x + b[0], end.y + b[1])
        crossings = sorted(
            (edge - p) / (q - p)
            for p, q in ((x, u), (y, v))
            for edge in range(7)
            if min(p, q) < edge < max(p, q)
        )
        middles = [(s + t) / 2 for s, t in pairwise(crossings)]
        return not any(Square(int(x + (u - x) * t), int(y + (v - y) * t)) in walls for t in middles)

    return any(is_open(a, b) for a in points for b in points)


def test_the_looser_sight_is_symmetric_and_agrees_with_lines_drawn_point_by_point():
    rng, board, verdicts = Random(1), [Square(x, y) for x in range(6) for y in range(6)], Counter()
    for _ in range(250):
        start, end, *walls = rng.sample(board, 11)
        seen = is_glimpsed(start, end, walls.__contains__)
        assert seen == is_glimpsed(end, start, walls.__contains__) == sampled_sight(start, end, walls)
        verdicts[seen, is_clear(start, end, walls.__contains__)] += 1
    assert verdicts.keys() >= {(True, True), (True, False), (False, False)}


CAR_PARK = 'game = "dead-things"\nmap.ground = "......E"\n'
STREET = 'game = "safe-house"\nmap.ground = "......H"\n'
FORECOURT = 'game = "fuel-run"\nmap.ground = """\nB~.....\n.......\n"""\n'
SPADE = (
    f'{CAR_PARK}phase = "act"\nactive = "spade"\nzombies.z1.at = "1,0"\nhumans.spade = {{ at = "0,0", luck = '
)
ZOEY = f'{STREET}humans.zoey = {{ at = "0,0", weapon = "pump-shotgun", grenade = "molotov" }}\n'


@pytest.mark.parametrize(
    ("text", "command", "aside", "warning"),
    [
        (SPADE + "3 }", "spade attack z1", "88%", None),  # three dice at 4+
        (SPADE + "3 }", "spade attack-once z1", "50%", None),
        (SPADE + "2 }", "spade pass 2,0", "1 Luck", None),
        (SPADE + "1 }", "spade pass 2,0", "1 Luck", "fatal"),
        (SPADE + "2 }", "spade lucky-shot z1", "1 Luck", None),
        (SPADE + "1 }", "spade lucky-shot z1", "1 Luck", "fatal"),
        (CAR_PARK + 'humans.club = { at = "2,0", luck = 1 }', "club lucky-move 5,0", "1 Luck", "fatal"),
        (CAR_PARK + 'humans.club = { at = "2,0", luck = 1 }', "club lucky-move 6,0", "1 Luck", None),
        (ZOEY + 'zombies.z1.at = "4,0"', "zoey attack z1", "2-1 83%", None),
        (ZOEY + 'zombies.z1 = { at = "4,0", kind = "witch" }', "zoey attack z1", "1-2 33%", "Witch wakes"),
        (ZOEY + 'zombies.z1 = { at = "3,0", kind = "boomer" }', "zoey attack z1", "1-1 67%", None),
        (ZOEY + 'zombies.z1 = { at = "2,0", kind = "boomer" }', "zoey attack z1", "1-1 67%", "stun Zoey"),
        (ZOEY + 'zombies.z1 = { at = "4,0", kind = "witch" }', "zoey move e", "", None),
        (ZOEY + 'zombies.z1 = { at = "3,0", kind = "witch" }', "zoey move e", "", "wake the Witch"),
        (ZOEY, "zoey throw 3,0", "", None),
        (ZOEY, "zoey throw 2,0", "", "kill Zoey"),
        (ZOEY + 'humans.bill.at = "6,0"', "zoey throw 3,0", "", "Bill yet to move"),
        (FORECOURT + 'humans.kid.at = "0,1"', "kid reveal 0,0", "33%", None),
        (FORECOURT + 'humans.kid.at = "1,1"', "kid move n", "", "goo will wound"),
        (FORECOURT + 'humans.kid.at = "1,0"', "kid move e", "", "activated in the goo"),
    ],
)
def test_the_odds_and_the_warning_shown_beforehand(text, command, aside, warning):
    match = position(text)
    (order,) = match.game.grammar.parse(command)
    assert (order.why_not(match.state), order.preview(match.state).aside) == (None, aside)
    assert warning in order.warning(match.state) if warning else order.warning(match.state) is None


def test_the_random_player_does_not_spin_a_zombie_for_ever():
    horde = (
        'phase = "movement"\nplayed = "scent"\nactive = "z1"\nzombies.z1 = { at = "6,0", activated = true }'
    )
    match = position(
        f'{FORECOURT}{horde}\nzombies.z2 = {{ at = "4,1", facing = "w" }}\nhumans.kid.at = "0,1"'
    )
    match.setup.players["zombies"] = "random"
    play_out(match, 200)
    assert match.seat == "humans"


def test_a_name_in_a_scene_may_have_capitals():
    match = position((SPADE + "3 }").replace("spade", "Spade"))
    assert (fact(match, "active"), fact(match, "6,0.occupant"), match.seat) == ("spade", "none", "player1")


def test_revealing_a_can_or_playing_a_card_closes_undo():
    for command in ("kid move e", "dodge"):
        match = position(FORECOURT + 'humans.kid.at = "0,1"\ntokens."2,1" = "fuel"\nhuman_cards = ["dodge"]')
        play(match, "kid move e")
        assert match.can_undo
        play(match, command)
        with pytest.raises(Refused):
            match.undo()


SECRETS = (
    FORECOURT
    + """humans.logger.at = "3,1"
zombies.z1.at = "6,0"
human_cards = ["bandage"]
zombie_cards = ["frenzy"]
dice.token = ["biohazard"]
"""
)


@in_event_loop
async def test_a_handover_hides_hands_and_cans_and_so_do_the_log_and_a_replay():
    def secrets():
        return {word for word in ("Bandage", "Frenzy", "biohazard", "?b") if word in player.screen}

    async with running(position(SECRETS)) as player:
        assert ("Over to the humans" in player.screen, secrets()) == (True, set())
        await player.press("enter")
        assert secrets() == {"Bandage"}
        await player.press("e")
        assert ("Over to the zombies" in player.screen, secrets()) == (True, set())
        await player.press("enter")
        assert secrets() == {"Frenzy", "biohazard"}
        await player.press("enter")
        assert secrets() == {"Frenzy", "?b"}
        await player.press("e enter enter e")
        assert ("Over to the humans" in player.screen, secrets()) == (True, set())
        await player.press("enter")
        assert ("A can is left" in player.screen, secrets()) == (True, {"Bandage"})
        await player.press("z m")
        assert ("A can is left" in player.screen, secrets()) == (True, set())
        player.app.call_later(lambda: player.app.open(ReplayScreen(player.match)))
        for _ in range(4):
            await player.press("right")
            assert secrets() == set()


@in_event_loop
async def test_against_the_computer_there_is_no_handover_and_its_hand_stays_hidden():
    async with running(new_game(1, "forecourt", zombies="normal")) as player:
        await player.press("enter enter enter")
        await player.until(lambda: len(player.match.state.zombies) == 2)
        assert ("Humans' cards" in player.screen, "Zombies' cards" in player.screen) == (True, False)


@in_event_loop
async def test_by_mail_neither_ones_own_turn_nor_its_replay_gives_the_other_seat():
    async with running(new_game(1, "forecourt", humans="player", zombies="mail")) as player:
        await player.press("enter enter enter")
        player.app.close_games()
        (turn,) = folders.outbox().iterdir()
        with pytest.raises(BadFile, match="your own turn"):
            read_turn(Document.read(turn))
        player.app.call_later(lambda: player.app.open(ReplayScreen(player.match)))
        await player.press("end t enter")
        assert ("Replay" in player.rows[0], "Zombies' cards" in player.screen) == (True, False)


@in_event_loop
async def test_the_computer_finishes_a_players_setup_but_not_their_first_turn():
    async with running(new_game(1, "main-street")) as player:
        await player.press("F enter")
        await player.until(lambda: not player.match.state.unarmed)
        await player.press("up")
        assert (player.fact("seat"), player.fact("louis.mp"), player.fact("francis.mp")) == (
            "humans",
            "2",
            "3",
        )


@in_event_loop
async def test_dead_things_waits_for_a_lucky_move_but_only_for_ones_own_character():
    text = (
        CAR_PARK
        + 'options.players = 2\nhumans.spade = { at = "0,0", luck = 2 }\nhumans.club = { at = "1,0", luck = 0 }'
    )
    match = position(text + '\nphase = "shamble"\nrolled = 5')
    match.setup.players["player2"] = "random"
    async with running(match) as player:
        assert "The zombies are about to move" in player.screen
        await player.command("club lucky-move 3,0")
        assert "for player2 to decide" in player.screen
        await player.press("tab s enter")
        assert (player.fact("spade.at"), player.fact("spade.luck"), player.fact("phase")) == (
            "2,0",
            "1",
            "shamble",
        )
        await player.press("enter")
        assert player.fact("phase") == "roll"


@in_event_loop
async def test_the_horde_advances_and_attacks_on_two_orders():
    horde = 'side = "zombies"\nzombies = { z1.at = "3,0", z2.at = "5,0" }\ndice.attack = [5]'
    async with running(position(ZOEY + horde)) as player:
        await player.press("o a o f")
        assert (player.fact("z1.at"), player.fact("z2.at"), player.fact("zoey.health")) == ("1,0", "4,0", "2")


@in_event_loop
async def test_the_title_offers_the_games_and_setup_seats_the_players():
    async with running() as player:
        assert "Dead Things    1-4 players, 15 min" in player.screen
        await player.press("1 n")
        assert ("Player1" in player.screen, "Player2" in player.screen) == (True, False)
        await player.press("down down right up right right enter")
        assert player.match.setup.players == {"player1": "player", "player2": "normal"}


def test_each_game_lists_only_its_own_maps():
    assert maps_for(find_game()) == ["farmhouse", "cabin", "motel"]
    assert maps_for(find_game("fuel-run")) == ["forecourt"]


@pytest.mark.parametrize(
    ("game", "rows", "complaint"),
    [
        ("dead-things", "SSS.2E", "at least 4 of 'S'"),
        ("dead-things", "SSSS#2E", "row 0, column 0: there is no way from here to the car"),
        ("safe-house", "SSSS.HHHH#.", "row 0, column 10: there is no way from here to the safe house"),
        ("fuel-run", "BB.....\\n.......\\n.......", "needs 3 barrels"),
        ("fuel-run", "BBB#...\\n###....\\n.......", "no way from here to the barrel at 0,0"),
        ("fuel-run", "BBB....\\n.......\\n##.....", "room for 6 humans|does not fit"),
        ("safe-house", 'SSSS.HHHH"\nside = "zombies', "holds only its plan and options"),
    ],
)
def test_a_broken_map_is_explained(game, rows, complaint, tmp_path):
    (tmp_path / "map.toml").write_text(f'game = "{game}"\nground = "{rows}"\n')
    with pytest.raises(BadFile, match=complaint):
        load_map(str(tmp_path / "map.toml"))


def test_the_command_line_names_games_and_seats(capsys):
    race = "simulate dead-things --games 3 --jobs 1 --seed 1 --json --set players=2 --set mode=race --seat"
    assert main([*race.split(), "player2=hard"]) == 0
    assert list(json.loads(capsys.readouterr().out)["wins"]) == ["player1", "player2", "zombies", "tie"]
    assert main([*race.split(), "player2=player"]) == 2
    assert "needs the computer on every side" in capsys.readouterr().err
    assert main([*race.split(), "player3=hard"]) == 2
    assert "unknown seat 'player3'" in capsys.readouterr().err
    for words in (["safe-house", "tank"], ["smoker"], ["witch"]):
        assert main(["rules", *words]) == 0
        assert "See it: zombienightmare demo safe-house-" in capsys.readouterr().out
    assert main(["demo", "fuel-run", "--list"]) == 0
    assert {row[:9] for row in capsys.readouterr().out.splitlines()} == {"fuel-run-"}


@pytest.mark.parametrize(
    ("game", "turn"), [("dead-things", "2"), ("safe-house", "6"), ("fuel-run", "4"), ("twilight", "9")]
)
def test_a_save_of_format_1_opens_whole(game, turn):
    path = DATA / "formats" / f"save-1-{game}.toml"
    match, kept = load_save(path), tomllib.loads(path.read_text())
    assert fact(match, "turn") == turn
    assert [snapshot(match)[key] for key in ("state", "dice", "history")] == [
        kept[key] for key in ("state", "dice", "history")
    ]
