"""The shop, and the file that carries characters from game to game. Prices are the rulebook's."""

import shutil

import pytest

from scripts.games import load_map
from tests.support.folders import DATA
from tests.support.matches import fact, position
from tests.support.stored import next_game, ruby
from zombienightmare.cli.main import main
from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup
from zombienightmare.files import campaigns, folders
from zombienightmare.files.claims import Claim
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.games import find_game
from zombienightmare.games.twilight.state import End

PRICES = {
    10: "driver lock-pick",
    20: "bullets skates",
    30: "animal-friendly bartender blather demolitions-expert martial-artist medic poor-hygiene scavenger sniper"
    " sprinter sharpshooter-pistol sharpshooter-shotgun sharpshooter-smg sharpshooter-rifle",
    50: "knife pistol shotgun",
    60: "dodge free-spin luck health",
    100: "medkit smg rifle",
}
WARES = {ware: price for price, wares in PRICES.items() for ware in wares.split()}
GOODS = {  # what Ruby starts the next game with
    "bullets": {"bullets": "8"},
    "health": {"most-lives": "6", "lives": "3"},
    "skates": {"items": "skates"},
    "knife": {"items": "knife"},
    "pistol": {"items": "pistol", "charges": "6"},
    "shotgun": {"items": "shotgun", "charges": "6"},
    "smg": {"items": "smg", "charges": "5"},
    "rifle": {"items": "rifle", "charges": "3"},
    "medkit": {"items": "medkit", "charges": "6"},
}


def ended(match, **ruby):
    for key, value in ruby.items():
        setattr(match.state.humans["ruby"], key, value)
    match.state.end = End.TIME
    return match


def test_the_shop_has_what_the_rulebook_prices():
    campaign_rules = find_game("twilight").campaign_rules
    assert {ware.name for ware in campaign_rules.shop_items(campaign_rules.character_type())} == set(WARES)


@pytest.mark.parametrize(("ware", "price"), WARES.items())
def test_a_purchase_takes_its_price_is_made_once_and_is_there_in_the_next_game(campaign, ware, price):
    campaign(f"vp = {price - 1}")
    with pytest.raises(Refused, match="1 VP more"):
        campaigns.buy("Friday", "ruby", ware)
    campaign(f"vp = {2 * price}")
    assert campaigns.buy("Friday", "ruby", ware).party["ruby"].vp == price
    with pytest.raises(Refused, match=r"already learnt|One of each"):
        campaigns.buy("Friday", "ruby", ware)
    match, expected = next_game(), GOODS.get(ware, {"skills": ware})
    assert {key: fact(match, f"ruby.{key}") for key in expected} == expected
    assert [fact(match, f"amber.{key}") for key in ("skills", "items", "bullets")] == ["none", "none", "3"]


def test_a_sharpshooter_has_one_weapon_and_nobody_starts_overloaded(campaign):
    campaign("vp = 999")
    for ware in ("sharpshooter-smg", "knife", "pistol", "shotgun", "skates"):
        campaigns.buy("Friday", "ruby", ware)
    for ware, reason in (("sharpshooter-rifle", "one weapon"), ("rifle", "more than 4 items")):
        with pytest.raises(Refused, match=reason):
            campaigns.buy("Friday", "ruby", ware)


def test_a_game_counts_once_and_only_the_first_to_finish(campaign, tmp_path):
    campaign("vp = 5")
    first, second = ended(next_game(1), kills=7, earned=4, fines=2), ended(next_game(2), kills=50)
    write_save(first, tmp_path / "over.toml")
    for match in (first, load_save(tmp_path / "over.toml")):
        campaigns.record(match)
    with pytest.raises(Refused, match="another game has been counted as its game 1"):
        campaigns.record(second)
    assert (ruby().vp, len(campaigns.load("Friday").results)) == (14, 1)


def test_fines_stop_at_nothing(campaign):
    campaign("vp = 5")
    campaigns.record(ended(next_game(), fines=16))
    assert ruby().vp == 0


def test_bought_things_last_while_carried_and_shopping_during_a_game_is_not_lost(campaign):
    campaign("vp = 500")
    for ware in ("pistol", "knife", "bullets", "health"):
        campaigns.buy("Friday", "ruby", ware)
    match = next_game()
    campaigns.buy("Friday", "ruby", "skates")
    pistol = match.state.humans["ruby"].items[0]
    pistol.charges = 2
    found = position('game = "twilight"\nmap.ground = "."\nhumans.ruby = {at="0,0", items=[{kind="axe"}]}')
    campaigns.record(ended(match, items=[pistol, *found.state.player.items]))
    assert (list(map(str, ruby().items)), ruby().bullets, ruby().health) == (["pistol (2)", "skates"], 0, 1)
    assert campaigns.buy("Friday", "ruby", "health").party["ruby"].health == 2
    with pytest.raises(Refused, match="One of each"):
        campaigns.buy("Friday", "ruby", "skates")


def test_a_damaged_file_gives_way_to_the_one_before_and_is_kept(campaign):
    path = campaign("vp = 40")
    campaigns.buy("Friday", "ruby", "driver")
    path.write_text(damaged := path.read_text().replace("driver", "diver"))
    opened = campaigns.load("Friday")
    assert (opened.party["ruby"].vp, "did you mean 'driver'" in opened.damage) == (40, True)
    campaigns.buy("Friday", "ruby", "sniper")
    assert (ruby().vp, path.with_name("Friday.toml.damaged").read_text()) == (10, damaged)


def test_a_newer_format_a_taken_name_and_a_busy_file_are_left_alone(campaign):
    path = campaign("vp = 40")
    text = path.read_text()
    with pytest.raises(GameError, match="taken"):
        campaigns.create(find_game("twilight"), "friday")
    (claim := Claim(path)).take()
    with pytest.raises(BadFile, match="another window"):
        campaigns.buy("Friday", "ruby", "driver")
    claim.release()
    assert path.read_text() == text
    campaigns.buy("Friday", "ruby", "driver")
    path.write_text(path.read_text().replace("format = 2", "format = 3"))
    with pytest.raises(BadFile, match="newer version"):
        campaigns.load("Friday")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("vp = -1", "line 4, party.ruby.vp: must be from 0"),
        ('skills = ["luck", "luck"]', "listed twice"),
        ('items = [{kind = "rifle", charges = 4}]', "holds from 0 to 3"),
        ("[party.rubby]", "did you mean 'ruby'"),
    ],
)
def test_check_names_what_is_wrong(campaign, capsys, line, complaint):
    assert main(["check", str(campaign(line))]) == 2
    assert complaint in capsys.readouterr().out


def test_a_save_cannot_name_a_file_outside_the_campaigns_folder(campaign, tmp_path):
    campaign()
    write_save(ended(next_game()), path := tmp_path / "game.toml")
    path.write_text(path.read_text().replace('"Friday"', '"../settings"'))
    campaign()  # Now the name is all that the game has to go by.
    with pytest.raises(GameError, match="there is no campaign called"):
        campaigns.record(load_save(path))


def test_the_first_format_opens_whole(home):
    (home / "campaigns").mkdir(parents=True)
    shutil.copy(DATA / "formats" / "campaign-1.toml", home / "campaigns" / "Friday.toml")
    opened = campaigns.load("Friday")
    assert (len(opened.results), opened.party["ruby"].skills) == (2, ["lock-pick"])
    assert fact(next_game(), "ruby.skills") == "lock-pick"


@pytest.mark.parametrize(
    "name",
    [
        "ours (1).toml",
        "v1.2 final.toml",
        "e\u0301te\u0301.toml",
        "OURS.TOML",
        "autosave-ours .toml",
        pytest.param("n" * 250 + ".toml", marks=pytest.mark.unix),
        pytest.param("caf\udce9.toml", marks=pytest.mark.unix),
    ],
    ids=lambda name: ascii(name[:16]),
)
def test_a_campaign_copied_in_under_any_name_is_shopped_in_and_counted(campaign, name):
    path = campaign("vp = 40").rename(folders.campaigns() / name)
    name = campaigns.campaign_name(path)
    assert campaigns.names() == [name]
    campaigns.buy(name, "ruby", "driver")
    chosen = load_map("supplies")
    match = Match.start(chosen.game, campaigns.enlist(name, Setup(chosen.position, 1)))
    write_save(ended(match, kills=2), save := folders.saves() / path.name)
    assert campaigns.game_in_progress(name).path == save
    campaigns.record(load_save(save))
    assert (campaigns.load(name).party["ruby"].vp, campaigns.game_in_progress(name)) == (32, None)


@pytest.mark.unix
def test_a_game_counts_after_its_campaign_has_changed_letter_case(campaign):
    path, match = campaign(), next_game()
    path.rename(path.with_name("FRIDAY.toml"))
    campaigns.record(ended(match, kills=3))
    assert (campaigns.names(), ruby().vp) == (["FRIDAY"], 3)


@pytest.mark.unix
def test_a_linked_campaign_opens_and_stays_linked(campaign, tmp_path):
    link = campaign("vp = 40")
    link.symlink_to(real := link.rename(tmp_path / "elsewhere.toml"))
    assert campaigns.campaign_name(link) == campaigns.campaign_name(real) == "Friday"
    campaigns.buy("Friday", "ruby", "driver")
    assert (link.is_symlink(), "driver" in real.read_text()) == (True, True)


def test_every_damaged_copy_is_kept(campaign):
    path = campaign("vp = 90")
    campaigns.buy("Friday", "ruby", "driver")
    for damage in ("first", "second"):
        path.write_text(damage)
        campaigns.buy("Friday", "ruby", "sniper")
    assert [it.read_text() for it in sorted(path.parent.glob("*.damaged*"))] == ["first", "second"]


def test_a_game_in_progress_belongs_to_one_campaign_and_is_found_though_damaged(campaign):
    shutil.copy(path := campaign(), path.with_name("Friday (1).toml"))
    for _ in range(2):
        write_save(next_game(), save := folders.saves() / "night.toml")
    save.write_text("")
    assert (campaigns.game_in_progress("Friday").path, campaigns.game_in_progress("Friday (1)")) == (
        save,
        None,
    )


@pytest.mark.parametrize("other", ["Earlier", "Friday"])
def test_a_game_follows_its_renamed_campaign_and_counts_in_no_other(campaign, other):
    text = (path := campaign("vp = 5")).read_text()
    write_save(next_game(), save := folders.saves() / "night.toml")
    path.rename(path.with_stem("Sunday"))
    path.with_stem(other).write_text(text)
    assert (campaigns.game_in_progress("Sunday").path, campaigns.game_in_progress(other)) == (save, None)
    first, again = (ended(load_save(save), kills=3) for _ in range(2))
    assert (campaigns.record(first), campaigns.record(again)) == (True, False)
    assert [campaigns.load(name).party["ruby"].vp for name in ("Sunday", other)] == [8, 5]
    assert first.setup.chapter.campaign == "Sunday"  # The shop opens by this name.


def test_a_copy_made_during_a_game_does_not_take_its_result(campaign):
    path, match = campaign(), next_game()
    shutil.copy(path, path.with_stem("Backup"))
    campaigns.record(ended(match, kills=3))
    assert (ruby().vp, campaigns.load("Backup").results) == (3, [])


def test_a_game_that_no_campaign_lists_counts_in_the_one_that_it_names(campaign):
    campaign()
    match = next_game()
    campaign()  # The first format lists no games.
    campaigns.record(ended(match, kills=3))
    assert ruby().vp == 3


def test_the_second_format_opens_whole(home):
    (home / "campaigns").mkdir(parents=True)
    shutil.copy(DATA / "formats" / "campaign-2.toml", home / "campaigns" / "Friday.toml")
    opened = campaigns.load("Friday")
    assert (len(opened.results), opened.begun, opened.party["ruby"].skills) == (2, [11], ["lock-pick"])
