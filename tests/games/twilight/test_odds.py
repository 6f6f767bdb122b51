"""What scenes cannot see of Twilight's cards and fights: odds, marks, warnings, menus and secrets."""

import pytest

from tests.support.matches import play, position
from zombienightmare.core.board.grid import Square
from zombienightmare.games.twilight.game import GAME

STREET = "@..............."
HOUSE = "........\n.#####..\n.1___#..\n.#####..\n........"
TILES = "bank bar cabin cafe city-hall clinic food-mart game-store gun-shop helipad hotel house school warehouse woods"
PLACES = {
    "ammo": "city-hall gun-shop",
    "axe": "cabin hotel warehouse",
    "chainsaw": "cabin warehouse",
    "dry-chainsaw": "warehouse",
    "dynamite": "warehouse",
    "first-aid": "clinic food-mart house",
    "grenade": "gun-shop warehouse",
    "marbles": "food-mart game-store",
    "minefield": "gun-shop warehouse",
    "molotov": "bar warehouse",
    "rocket": "gun-shop",
    "shotgun": "city-hall gun-shop",
    "skateboard": "game-store school",
}
HERE, NEAR = 'zombies.z1.at = "2,0"', 'zombies.z1.at = "3,0"'
GUARD = 'zombies.z1 = { at = "2,0", breed = "guard" }'
MISS = f"{HERE}\ndice.combat = [2]"
CUT_THROAT = 'options.mode = "cut-throat"'


def town(ruby="", rest="", ground=STREET, at="2,0"):
    keys = ", ".join(filter(None, [f'at = "{at}"', ruby]))
    return position(f'game = "twilight"\nmap.ground = """\n{ground}\n"""\nhumans.ruby = {{ {keys} }}\n{rest}')


def having(kind, charges=0):
    return f'items = [{{ kind = "{kind}", charges = {charges} }}]'


def order(match, script):
    """The last of Ruby's commands, once the others have been played."""
    *before, last = (f"ruby {line}" for line in script.split("; "))
    play(match, *before)
    [command] = match.game.grammar.parse(last)
    assert not command.why_not(match.state)
    return command


def offered(match, verb):
    [kind] = (kind for kind in GAME.piece_actions if kind.verb == verb)
    return list(kind.legal(match.state, match.state.player))


@pytest.mark.parametrize("card", PLACES)
def test_a_card_is_played_in_its_own_buildings_and_no_other(card):
    def is_playable(tile):
        return offered(town(f'hand = ["{card}"]', f'map.lots."0,0" = "{tile}"', HOUSE, "3,2"), card)

    assert list(filter(is_playable, TILES.split())) == PLACES[card].split()


@pytest.mark.parametrize(
    ("ruby", "rest", "script", "aside", "note"),
    [
        ("", HERE, "fight", "50%", "3 bullets can make it up"),
        (having("axe"), HERE, "fight axe", "67%", "+1 for axe"),
        (having("chainsaw", 3), HERE, "fight chainsaw", "83%", "2 charges can make it up"),
        ('skills = ["luck"]', HERE, "fight", "58%", "A 1 is rolled again"),
        (f'skills = ["luck", "martial-artist"], {having("chainsaw", 1)}', HERE, "fight chainsaw", "100%", ""),
        ("", GUARD, "fight", "17%", "-2 for the guard"),
        (having("knife"), NEAR, "shoot knife z1", "67%", "A miss loses the knife"),
        (having("smg", 5), f'{NEAR}\nzombies.z2.at = "4,0"', "spray z1", "83%", "2 bullets"),
        ('skills = ["poor-hygiene"]', HERE, "sneak", "50%", ""),
        ('skills = ["blather"]', GUARD, "talk", "", "6: ignored"),
        ("ally.number = 7", GUARD, "leave", "", "outside the nearest door, and the move ends"),
        ("", MISS, "fight; spend", "2 bullets", "of 3"),
        ("", MISS, "fight; suffer", "1 life", ""),
        ("lives = 1", MISS, "fight; suffer", "death", ""),
        ("", f'{MISS}\nzombies.z1.breed = "alarm"', "fight; suffer", "1 VP", ""),
        (having("pistol"), f"{NEAR}\ndice.combat = [2]", "shoot pistol z1; suffer", "no cost", ""),
        ('skills = ["dodge"]', MISS, "fight; dodge", "50%", ""),
        (having("first-aid"), MISS, "fight; shield first-aid", "", "used up"),
        ("ally.number = 2", MISS, "fight; shield", "", "2 lives"),
        (having("dynamite"), NEAR, "blast 3,0", "50%", "1 foe"),
        (having("minefield"), NEAR, "mine 0,0", "1 foe", ""),
        ('hand = ["breakthrough"]', "", "roll; breakthrough 8,0", "33%", "tunnel"),
    ],
)
def test_the_odds_and_costs_that_are_shown(ruby, rest, script, aside, note):
    match = town(ruby, rest)
    preview = order(match, script).preview(match.state)
    assert preview.aside == aside
    assert note in " ".join(preview.notes)


@pytest.mark.parametrize(
    ("ruby", "rest", "script", "warning"),
    [
        ("", HERE, "fight", None),
        ("", GUARD, "fight", None),
        ("ally.number = 7", GUARD, "fight", "The Chief will fight too"),
        ("ally.number = 8", GUARD, "fight", "the Mayor will order an arrest"),
        (having("pistol"), NEAR, "shoot pistol z1", None),
        (f"{having('smg', 5)}, ally.number = 7", f'{NEAR}\nzombies.z2.at = "4,0"', "spray z1", None),
        (
            f"{having('smg', 5)}, ally.number = 7",
            NEAR + '\nzombies.z2 = { at = "4,0", breed = "guard" }',
            "spray z1",
            "The Chief will fight too",
        ),
        ("ally.number = 1", MISS, "fight; shield", "will die"),
        ("ally.number = 2", MISS, "fight; shield", None),
        (having("dynamite"), 'humans.amber.at = "3,0"', "blast 3,0", "wound Amber"),
        (having("dynamite"), 'humans.amber.at = "3,0"', "blast 1,0", None),
        (having("rocket"), "", "launch 0,0", "kill Ruby"),
        (having("rocket"), 'tokens."9,0" = "unknown"', "launch 8,0", "destroy tokens"),
        (having("rocket"), "", "launch 8,0", None),
    ],
)
def test_warnings(ruby, rest, script, warning):
    match = town(ruby, rest)
    given = order(match, script).warning(match.state)
    assert warning in given if warning else given is None


@pytest.mark.parametrize(
    ("ruby", "is_warned"),
    [("lives = 1", True), ("lives = 2", False), ('lives = 1, skills = ["demolitions-expert"]', False)],
)
def test_a_fatal_grenade_is_warned_of(ruby, is_warned):
    match = town(f"{ruby}, {having('grenade')}", "", HOUSE, "3,2")
    assert bool(order(match, "throw").warning(match.state)) == is_warned


@pytest.mark.parametrize(
    ("ruby", "script"), [(having("marbles"), "spill"), ('hand = ["full-house"]', "full-house 0,0")]
)
def test_the_floor_that_is_affected_is_marked(ruby, script):
    match = town(ruby, CUT_THROAT, HOUSE, "3,2")
    assert set(order(match, script).preview(match.state).marks) == {Square(x, 2) for x in (2, 3, 4)}


def test_a_cocktail_is_not_described_as_a_molotov():
    match = town('hand = ["molotov"], skills = ["bartender"]', 'map.lots."0,0" = "bar"', HOUSE, "3,2")
    assert "Gain a life" in order(match, "cocktail").preview(match.state).notes[0]


def test_a_shot_points_at_its_target():
    match = town(having("pistol"), NEAR)
    assert order(match, "shoot pistol z1").aim(match.state) == Square(3, 0)


def test_the_best_weapon_is_offered_first():
    match = town('bullets = 0, items = [{ kind = "axe" }, { kind = "shotgun", charges = 2 }]', HERE)
    assert [fight.weapon for fight in offered(match, "fight")] == ["shotgun", "axe", None]


@pytest.mark.parametrize(
    ("ruby", "verb", "count"),
    [
        ('hand = ["blackout"]', "blackout", 2),
        ('hand = ["butter-fingers"]', "butter-fingers", 3),  # either of Amber's items, or Jade's bullets
        ('hand = ["enhanced"]', "enhanced", 2),
        ('hand = ["ammo", "ammo", "keys"]', "discard", 2),
        (having("dynamite"), "blast", 2),
        (having("minefield"), "mine", 2),
    ],
)
def test_every_target_is_offered_once(ruby, verb, count):
    amber = 'humans.amber = { at = "0,0", items = [{ kind = "axe" }, { kind = "knife" }] }'
    match = town(ruby, f'{CUT_THROAT}\nphase = "ready"\n{amber}\nhumans.jade.at = "15,0"')
    assert len(offered(match, verb)) == count


def test_a_wrong_turn_offers_the_longest_walk_first():
    match = town('hand = ["wrong-turn"]', f'{CUT_THROAT}\nhumans.amber.at = "15,0"')
    assert offered(match, "wrong-turn")[0].square == Square(10, 0)


def test_a_spray_is_offered_only_where_foes_stand_together():
    match = town(having("smg", 5), f'{NEAR}\nzombies.z2.at = "4,0"\nzombies.z3.at = "0,0"')
    assert [spray.target for spray in offered(match, "spray")] == ["z1", "z2"]


def test_the_menu_lists_what_is_held_even_when_it_cannot_be_used():
    match = town('hand = ["molotov"], items = [{ kind = "grenade" }, { kind = "pistol" }]')
    verbs = {kind.verb for kind in GAME.piece_actions if kind.concerns(match.state, match.state.player)}
    assert verbs >= {"molotov", "throw", "shoot"}
    assert not verbs & {"cocktail", "axe", "blast", "cut-in", "fight"}


@pytest.mark.parametrize(("mode", "told"), [("team", "Lots of Ammo"), ("cut-throat", "1 card")])
def test_a_draw_is_named_only_to_a_team(mode, told):
    match = town("", f'options.mode = "{mode}"\ndeck = ["ammo"]')
    play(match, "ruby draw")
    assert [event.text for event in match.events] == [f"Ruby draws {told}."]


def test_a_rival_sees_only_how_many_cards_there_are():
    match = town('hand = ["ammo"]', f'{CUT_THROAT}\nhumans.amber = {{ at = "0,0", hand = ["keys"] }}')
    seen = match.game.seen_by(match.state, "player2")
    assert (seen.humans["ruby"].hand, seen.humans["amber"].hand) == (["hidden"], ["keys"])
    assert "ammo" not in seen.deck


def test_a_secret_card_once_played_cannot_be_taken_back():
    match = town('hand = ["blackout"]', f'{CUT_THROAT}\nhumans.amber.at = "0,0"')
    play(match, "ruby blackout amber")
    assert not match.can_undo
