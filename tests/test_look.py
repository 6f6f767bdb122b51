"""What a program can read of a match, and that neither a view nor a seat's copy gives a secret away."""

from collections import Counter
from random import Random

import pytest
from attrs import evolve, fields

import zombienightmare as zn
from tests.support.soak import IS_SOAKING
from zombienightmare.core.match.bots import Computer
from zombienightmare.core.orders import StandingOrder
from zombienightmare.core.rules.dice import Dice
from zombienightmare.files.document import Document
from zombienightmare.files.saves import save_data
from zombienightmare.files.scenes import read_scene
from zombienightmare.games import NAMES
from zombienightmare.games.fuel_run.charts import DECKS
from zombienightmare.games.twilight.state import SEAT_OF

SETUPS = [*((name, {}) for name in NAMES), ("twilight", {"players": 3, "mode": "cut-throat"})]
SEEDS, STOPS = (range(40), (0, 30, 60, 150, 300)) if IS_SOAKING else (range(3), (0, 45))
YARD = 'map.ground = """\n,,,,,,,,,,,,\n,,,,,,,,,,,,\n"""\nzombies.z1 = "1,0"\n'
YARD += 'humans.jack = { at = "0,0", carries = ["bat"], equipped = "bat" }\nhumans.gary.at = "11,1"\n'


def positions(game, options, seeds=SEEDS):
    for seed in seeds:
        match = zn.start_match(game, seed=seed, options=options, players={})
        for more in STOPS:
            computer = Computer(match)
            for _ in range(more):
                if not match.outcome:
                    match.play(match.automatic_command or computer.advise("normal").command)
            if not match.outcome:
                yield match


def scene(tmp_path, text):
    (path := tmp_path / "scene.toml").write_text(text)
    return read_scene(Document.read(path)).start()


def with_other_secrets(match, seat, rng):
    """Return a match that differs in everything that the seat may not know, and in nothing else."""
    twin = match.copy()
    state = twin.state
    twin.dice = Dice(rng.randrange(10**9), 5, {"panic": [2]})
    twin.setup = evolve(
        twin.setup, seed=twin.dice.seed, fixed_dice={"panic": [2]}, map_title="Farm 7", code="c"
    )
    twin.log.add("done", [("card", "secret")])
    twin.checkpoints, twin.orders = (), {"z1": StandingOrder(zn.Square(1, 1))}
    if match.game.name == "fuel-run":
        for side in set(DECKS) - {seat}:
            state.hand(side)[:] = rng.sample(DECKS[side], len(state.hand(side)))
        if seat == "humans":
            cans = [*state.tokens.values(), *state.scavenging_pool, *filter(None, [state.drawn])]
            rng.shuffle(cans)
            state.drawn, state.tokens = state.drawn and cans.pop(), {at: cans.pop() for at in state.tokens}
            state.scavenging_pool = cans
    elif match.game.name == "twilight":
        rivals = [
            human for name, human in state.humans.items() if not state.is_team and SEAT_OF[name] != seat
        ]
        state.deck += [card for rival in rivals for card in rival.hand]
        rng.shuffle(state.deck)
        for rival in rivals:
            rival.hand = [state.deck.pop() for _ in rival.hand]
        needed = state.map.scenario.tokens
        spare = [token for token in Counter(state.map.tokens).elements() if token not in needed]
        state.pool = [token if token in needed else rng.choice(spare) for token in reversed(state.pool)]
    return twin


def everything_in(view, commands):
    walks = [(view.reach(piece), view.route(piece, view.zombies[:1])) for piece in view.humans[:2]]
    return (
        view.pieces,
        view.facts,
        view.danger,
        view.question,
        view.answers,
        walks,
        list(map(view.odds, commands)),
    )


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_a_view_and_a_seats_copy_do_not_depend_on_any_secret(game, options):
    rng = Random(1)
    for match in positions(game, options):
        for seat in match.seats[:2]:
            twin = with_other_secrets(match, seat, rng)
            commands = zn.legal_commands(match)[:40:4] if seat == match.seat else []
            assert everything_in(zn.look(match, seat), commands) == everything_in(
                zn.look(twin, seat), commands
            )
            copy, twins_copy = match.copy(seed=9, seat=seat), twin.copy(seed=9, seat=seat)
            for part in fields(zn.Match):
                assert getattr(copy, part.name) == getattr(twins_copy, part.name), part.name
            assert save_data(copy) == save_data(twins_copy)
            assert zn.look(copy, seat).pieces == zn.look(match, seat).pieces
            assert zn.look(copy, seat).facts == zn.look(match, seat).facts
            copy.game.validate(copy.state)
            assert seat != match.seat or zn.legal_commands(copy) == zn.legal_commands(match)


def test_a_copy_hides_what_jennifer_has_overlooked():
    match = zn.start_match(seed=1)
    guesses = {}
    for find in ("pistol", "bullets"):
        match.state.first_find = find
        guesses[find] = [match.copy(seed=seed, seat="humans").state.first_find for seed in range(8)]
    assert guesses["pistol"] == guesses["bullets"]
    assert set(guesses["pistol"]) == {"pistol", "bullets"}


def test_a_side_sees_its_own_cards_and_only_the_backs_of_the_others():
    match = zn.start_match("fuel-run", seed=1)
    facts = zn.look(match, "humans").facts
    assert facts.human_cards == tuple(match.state.human_cards)
    assert facts.zombie_cards == ("hidden",) * 4


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_routes_can_be_played_and_one_pieces_commands_are_its_share_of_all(game, options):
    for match in positions(game, options, SEEDS[:1]):
        view, commands = zn.look(match), match.game.legal_commands(match.state)
        match.is_automatic = False
        assert not any(match.game.why_not(match.state, command) for command in commands)
        for piece in (*view.humans, *view.zombies[:3]):
            assert zn.legal_commands(match, piece) == [str(it) for it in commands if it.actor == piece.name]
            for command in view.route(piece, view.zombies if piece.side == "humans" else view.humans)[:1]:
                assert command in zn.legal_commands(match, piece.name)
        match.is_automatic = True


def test_a_view_answers_as_the_rules_do(tmp_path):
    view = zn.look(match := scene(tmp_path, YARD))
    assert (view.seat, view.turn, view.terrain[3, 1, 0]) == ("humans", 1, "grass")
    assert (view.pieces["jack"].at, view.pieces["jack"].carries) == ((0, 0, 0), ("bat",))
    # A zombie moves two squares, and strikes at the next.
    assert ((4, 0, 0) in view.danger, (5, 0, 0) in view.danger) == (True, False)
    assert view.route("gary", "9,1") == view.route("gary", [(6, 1), (9, 1)]) == ["gary move w"] * 2
    assert view.route("gary", []) == view.route("gary", (11, 1)) == view.route("z1", "gary") == []
    assert ((5, 1, 0) in view.reach("gary"), (4, 1, 0) in view.reach("gary")) == (True, False)
    check = match.game.grammar.parse_one("jack attack z1").check(match.state, match.state.humans["jack"])
    assert (view.odds("jack attack z1"), view.odds("gary move w")) == (float(check.chance), None)


@pytest.mark.parametrize(
    ("game", "verb"), [("safe-house", "attack"), ("dead-things", "attack"), ("fuel-run", "bite")]
)
def test_the_other_games_give_the_odds_of_an_attack(game, verb):
    match = zn.start_match(game, seed=1, players={})
    while not (attacks := [command for command in zn.legal_commands(match) if f" {verb} " in command]):
        zn.play_command(match, zn.advise(match))
    shown = match.game.grammar.parse_one(attacks[0]).preview(match.state).aside
    assert f"{zn.look(match).odds(attacks[0]):.0%}" == shown.split()[-1].replace("sure", "100%")


def test_a_view_is_read_only_and_stays_as_it_was(tmp_path):
    view = zn.look(match := scene(tmp_path, YARD))
    zn.play_command(match, "gary move w")
    assert view.pieces["gary"].at == (11, 1, 0)
    with pytest.raises(AttributeError, match="read-only"):
        view.pieces["gary"].at = None
    with pytest.raises(TypeError):
        view.terrain[0, 0, 0] = "wall"
    with pytest.raises(AttributeError, match=r"no 'luck' here.*nerve"):
        _ = view.pieces["gary"].luck


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda match: zn.look(match, "human"), "did you mean 'humans'"),
        (lambda match: match.copy(seat="zombie"), "did you mean 'zombies'"),
        (lambda match: zn.look(match).route("jak", "1,1"), "did you mean 'jack'"),
        (lambda match: zn.look(match).route("jack", (40, 1)), "40,1 is off the map"),
        (lambda match: zn.look(match).route("jack", 7), "not a square"),
        (lambda match: zn.look(match).odds("gary attack z1"), "."),
        (lambda match: zn.look(match, "zombies").odds("jack attack z1"), "another seat's"),
        (lambda match: zn.legal_commands(match, "jak"), "did you mean 'jack'"),
        (lambda match: zn.advise(match, "herd"), "did you mean 'hard'"),
        (lambda _: zn.start_match(players={"zombie": "easy"}), "did you mean 'zombies'"),
        (lambda _: zn.start_match(players={"zombies": "mine.py:play"}), "unknown player"),
    ],
)
def test_a_mistake_is_named(tmp_path, ask, message):
    with pytest.raises(zn.GameError, match=message):
        ask(scene(tmp_path, YARD))


def test_a_seed_gives_a_copy_dice_of_its_own(tmp_path):
    def rolls(match):
        return [zn.play_command(match, zn.legal_commands(match)[-1]) for _ in range(25) if not match.outcome]

    match = zn.start_match("dead-things", seed=1)
    first = rolls(match.copy(seed=5))
    assert first == rolls(match.copy(seed=5)) != rolls(match.copy(seed=6))
    assert first != rolls(match.copy()) == rolls(match)


@pytest.mark.parametrize(("game", "options"), SETUPS)
def test_with_players_it_is_always_the_callers_move(game, options, tmp_path):
    first, *others = zn.start_match(game, options=options).seats
    players = dict.fromkeys(others, "normal")
    match = zn.start_match(game, seed=3, options=options, players=players)
    while match.turn < 3 and not match.outcome:
        assert (match.seat, match.automatic_command) == (first, None)
        if (view := zn.look(match)).question:
            assert set() < set(view.answers) <= set(zn.legal_commands(match))
            assert not any("lucky" in answer or "discard" in answer for answer in view.answers)
        before = len(match.events), len(match.log)
        advice = zn.advise(match)
        assert (len(match.events), len(match.log)) == before
        assert zn.play_command(match, advice) == match.events[before[0] :]
    zn.save_match(match, tmp_path / "save.toml")
    assert zn.load_match(tmp_path / "save.toml", players=dict.fromkeys(match.seats, "normal")).outcome


def test_the_caller_cannot_use_the_computers_hand():
    options = {"mode": "cut-throat"}
    assert "amber cut-in" in zn.legal_commands(zn.start_match("twilight", seed=1, options=options))
    match = zn.start_match("twilight", seed=1, options=options, players={"player2": "normal"})
    assert zn.legal_commands(match, "amber") == []
    with pytest.raises(zn.Refused, match="The computer plays for"):
        zn.play_command(match, "amber cut-in")
