"""Files of authorized keys, codes, and the rules of who owns a seat, with no network."""

import os
import re
from pathlib import Path

import asyncssh
import pytest
from attrs import evolve

from tests.support.folders import DATA
from tests.support.matches import new_game
from zombienightmare.cli.main import main
from zombienightmare.core.errors import Invalid
from zombienightmare.files.document import BadFile
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.hosting.authentication import Authenticator
from zombienightmare.hosting.authorized_keys import read_keys
from zombienightmare.hosting.owners import BY_CODE, find_owners, owners_path, read_owners, write_owners

KEYS = {name: asyncssh.generate_private_key("ssh-ed25519").convert_to_public() for name in ("ANN", "BOB")}
LOGINS = ["player1", "player2", "player3", "hotseat", "watch"]


@pytest.fixture
def listing(tmp_path):
    """Makes an authenticator from a file's text, in which ANN and BOB stand for their keys."""

    def make(text, encoding="utf-8", **owners):
        text = re.sub("ANN|BOB", lambda name: KEYS[name[0]].export_public_key().decode().strip(), text)
        (path := tmp_path / "keys").write_bytes(text.encode(encoding))
        owners = {
            seat: KEYS[name].get_fingerprint() if name in KEYS else name for seat, name in owners.items()
        }
        return Authenticator(LOGINS, read_keys(path), owners)

    return make


def open_to(authenticator, name):
    logins = [login for login in LOGINS if not authenticator.why_not_key(login, KEYS[name], "127.0.0.1")]
    return " ".join(logins).replace("player", "")


@pytest.mark.parametrize(
    ("text", "owners", "for_ann", "for_bob"),
    [
        ("ANN", {}, "1 2 3 hotseat watch", ""),
        ('restrict,pty,seat="Zombies, 2" ANN', {}, "2", ""),
        ('seat="1" ANN\nseat=player2 ANN', {}, "1 2", ""),
        ('From="192.0.2.*" ANN\nFROM="127.0.0.1",No-X11-Forwarding,Seat="1" BOB', {}, "", "1"),
        ("ANN\nBOB", {"player1": "ANN"}, "1 2 3 hotseat watch", "2 3 watch"),
        ("ANN\nBOB", {"player1": "ANN", "player2": "BOB"}, "1 watch", "2 watch"),
        ("ANN\nBOB", {"player1": "ANN", "player2": BY_CODE}, "1 watch", "3 watch"),
        ("ANN\nBOB", {"player4": "BOB", "player1": "ANN"}, "1 2 3 hotseat watch", "2 3 watch"),
        ('ANN\nseat="2,watch" BOB', {}, "1 3 watch", "2 watch"),
        ('ANN\nseat="2" BOB', {"player2": "ANN"}, "1 2 3 hotseat watch", "2"),
        ('ANN\nseat="2" BOB', {"player2": BY_CODE}, "1 3 watch", ""),
        ('seat="1,3" ANN\nBOB', {"player1": "ANN", "player2": "BOB"}, "1 3", "2 watch"),
        ('seat="hotseat" ANN\nseat="2" BOB', {}, "hotseat", "2"),
        ('seat="hotseat,2" ANN\nBOB', {"player2": "BOB"}, "2", "1 2 3 hotseat watch"),
    ],
)
def test_which_seats_are_open_to_a_key(listing, text, owners, for_ann, for_bob):
    authenticator = listing(text, **owners)
    assert (open_to(authenticator, "ANN"), open_to(authenticator, "BOB")) == (for_ann, for_bob)


def test_a_look_at_every_hand_keeps_the_seats_and_the_rival_is_told(listing):
    authenticator = listing("ANN\nBOB")
    authenticator.take("hotseat", KEYS["ANN"].get_fingerprint())
    reason = authenticator.why_not_key("player2", KEYS["BOB"], "127.0.0.1")
    assert "belongs to another key, which has also taken player1 and player3" in reason


def test_freeing_a_seat_opens_it_and_replaces_the_codes_that_its_guest_knew(listing):
    authenticator = listing("ANN\nBOB", player1="ANN", player2=BY_CODE, player3="ANN")
    codes = dict(authenticator.codes)
    assert (authenticator.free("1"), open_to(authenticator, "BOB")) == (["player1"], "1 watch")
    assert authenticator.codes == codes
    authenticator.free("Player2")
    assert [login for login in LOGINS if authenticator.codes[login] != codes[login]] == ["player2", "hotseat"]
    with pytest.raises(Invalid, match="unknown seat 'watch'"):
        authenticator.free("watch")
    authenticator.free("all")
    assert authenticator.owners == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_alike_however_it_was_saved(listing, encoding, newline):
    lines = ["# Zoë's friends", "", '  seat="1"\tANN José…@"café ', 'seat="2" BOB\xa0Renée']
    authenticator = listing(newline.join(lines), encoding)
    assert (open_to(authenticator, "ANN"), open_to(authenticator, "BOB")) == ("1", "2")


def test_files_that_were_joined_may_each_have_a_byte_order_mark(listing):
    assert open_to(listing('\ufeffANN 世界\n\ufeffseat="2" BOB'), "BOB") == "2"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('seats="zombies" ANN', "unknown option 'seats'; did you mean 'seat'?"),
        ('seat="zombis" ANN', "unknown seat 'zombis'; did you mean 'zombies'?"),
        ('expiry-time="20200101" ANN', "unknown option 'expiry-time'"),
        ('ANN seat="zombies"', "seat= has no effect after the key"),
        ("from=“127.0.0.1” ANN", "the options hold a character that is not ASCII"),
        ("ANN ann@homeBOB", "there are two keys here"),
        ("---- BEGIN SSH2 PUBLIC KEY ----", "this key is in PuTTY's format"),
        ("ssh-ed25519 AAAAC3Nza", "this is not a public key"),
        ('seat="zombies ANN', "this is not a public key"),
    ],
)
def test_a_line_that_would_not_do_what_it_says_is_refused(listing, line, complaint):
    with pytest.raises(BadFile, match=re.escape(f"line 2: {complaint}")):
        listing(f"# ours\n{line}")


def test_an_empty_file_is_named_as_a_mistake(listing):
    with pytest.raises(BadFile, match="the file is empty"):
        listing("\n")


def test_wrong_codes_lock_out_their_own_address_for_ten_minutes():
    authenticator = Authenticator(["humans"])
    assert not any(authenticator.admits_code("humans", "guess", "far", now=0) for _ in range(10))
    code, tries = authenticator.codes["humans"], [("near", 1), ("far", 599), ("far", 600)]
    assert [authenticator.admits_code("humans", code, *attempt) for attempt in tries] == [True, False, True]


def test_owners_of_format_1_are_found_and_read(home):
    match = load_save(DATA / "formats" / "save-1.toml")
    (path := home / "host" / "seats" / "f07519e3d1be3457-night.toml").parent.mkdir(parents=True)
    path.write_bytes((DATA / "formats" / "seats-1.toml").read_bytes())
    assert read_owners(find_owners(match, Path("night.toml"))) == {
        "humans": "SHA256:pDtXsf5fbXZpc/86dKAWztiX0f4nWOZFWFn0Eepn7i4",
        "zombies": "code",
    }


def test_a_save_has_its_own_owners_and_a_copy_has_the_newest_of_its_game():
    match = new_game()
    for when, name in enumerate(("older", "newer")):
        write_owners(path := owners_path(match, Path(name)), {"humans": name})
        os.utime(path, (when, when))
    found = [read_owners(find_owners(match, Path(name)))["humans"] for name in ("older", "newer", "copy")]
    assert found == ["older", "newer", "newer"]
    match.setup = evolve(match.setup, seed=match.setup.seed + 1)
    assert find_owners(match, Path("older")) is None


def test_a_damaged_file_of_owners_stops_the_host_and_is_kept(tmp_path, capsys):
    write_save(match := new_game(), save := tmp_path / "game.toml")
    (path := owners_path(match, save)).parent.mkdir(parents=True)
    path.write_text(damaged := 'kind = "seats"\n[owners]\nhumans = 3\n')
    assert main(["host", "--port", "0", str(save)]) == 2
    assert re.search("line 3.*frees every seat", capsys.readouterr().err)
    assert path.read_text() == damaged
