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
from zombienightmare.hosting.owners import (
    BY_CODE,
    SeatOwners,
    find_owners,
    owners_path,
    read_owners,
    write_owners,
)

KEYS = {name: asyncssh.generate_private_key("ssh-ed25519").convert_to_public() for name in ("ANN", "BOB")}
LOGINS = ["player1", "player2", "player3", "hotseat", "watch"]


@pytest.fixture
def listing(tmp_path):
    """Makes an authenticator from a file's text, in which ANN and BOB stand for their keys."""

    def make(text, encoding="utf-8", has_secrets=False, **owners):
        text = re.sub("ANN|BOB", lambda name: KEYS[name[0]].export_public_key().decode().strip(), text)
        (path := tmp_path / "keys").write_bytes(text.encode(encoding))
        owners = {
            seat: KEYS[name].get_fingerprint() if name in KEYS else name for seat, name in owners.items()
        }
        return Authenticator(LOGINS, read_keys(path), SeatOwners(owners), has_secrets=has_secrets)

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


@pytest.mark.parametrize(
    ("text", "owners", "for_ann"),
    [
        ("ANN\nBOB", {}, "1 2 3 watch"),
        ("ANN\nBOB", {"player2": "ANN"}, "2 watch"),
        ('ANN\nfrom="192.0.2.7" BOB', {"player2": "ANN"}, "2 watch"),
        ("ANN", {"player2": "ANN"}, "1 2 3 hotseat watch"),
        ("ANN home\nANN work", {"player2": "ANN"}, "1 2 3 hotseat watch"),
        ("ANN", {"player2": BY_CODE}, "1 3 watch"),
        ("ANN", {"player2": "ANN", "player4": BY_CODE}, "2 watch"),
        ('seat="1,2" ANN\nBOB', {"player2": "ANN"}, "1 2"),
        ('seat="hotseat" ANN\nBOB', {}, "hotseat"),
        ('ANN\nseat="1" ANN\nBOB', {"player1": "ANN"}, "1 watch"),
        # Before a restart, she was the only key, or had a seat that is now the computer's.
        ("ANN\nBOB", {"player3": "ANN", "player1": "ANN", "player2": "ANN"}, "3 watch"),
        ("ANN\nBOB", {"player4": "ANN"}, "watch"),
    ],
)
def test_with_secrets_a_second_seat_is_only_for_a_key_that_is_named_or_alone(listing, text, owners, for_ann):
    assert open_to(listing(text, has_secrets=True, **owners), "ANN") == for_ann


@pytest.mark.parametrize("taker", [BY_CODE, KEYS["BOB"].get_fingerprint()], ids=["by a code", "by a key"])
def test_a_key_that_has_lost_a_seat_with_secrets_gets_no_other_until_the_host_frees_it(listing, taker):
    authenticator = listing('ANN\nseat="1" BOB', has_secrets=True, player1="ANN")
    authenticator.take("player1", taker)
    assert open_to(authenticator, "ANN") == "watch"
    authenticator.free("1")
    assert open_to(authenticator, "ANN") == "2 3 watch"


def test_the_only_key_is_held_to_one_seat_once_somebody_has_come_by_code(listing):
    authenticator = listing("ANN", has_secrets=True, player1="ANN")
    authenticator.take("watch", BY_CODE)
    assert open_to(authenticator, "ANN") == "1 2 3 hotseat watch"
    authenticator.take("player1", BY_CODE)
    assert open_to(authenticator, "ANN") == "watch"


def test_a_seat_that_is_now_the_computers_can_be_freed(listing):
    authenticator = listing("ANN\nBOB", has_secrets=True, player4="ANN")
    assert (authenticator.free("player4"), open_to(authenticator, "ANN")) == (["player4"], "1 2 3 watch")


@pytest.mark.parametrize(
    ("option", "admitted", "refused"),
    [
        ('"*, !127.0.0.1"', "127.0.0.2", "127.0.0.1"),
        ('" ! 127.0.0.1 ,\t* ,"', "::1", "127.0.0.1"),
        ('"192.0.2.1, 192.0.2.2"', "192.0.2.2", "192.0.2.20"),
        ('"*,!192.0.2.0/25"', "192.0.2.128", "192.0.2.127"),
        ('"192.0.*,!192.0.2.?"', "192.0.2.10", "192.0.2.9"),
        ('"*,!127.0.0.1"', "::ffff:127.0.0.2", "::ffff:127.0.0.1"),
        ('"*,!::ffff:127.0.0.1"', "127.0.0.2", "127.0.0.1"),
        ('"*,!0:0:0:0:0:0:0:1"', "::2", "::1"),
        ('"2001:DB8:*,!2001:db8::/64"', "2001:db8:0:1::1", "2001:db8::1"),
        ('"fe80::*,!fe80::1"', "fe80::2%eth0", "fe80::1%eth0"),
        ('"192.0.2.*",from="*.7"', "192.0.2.7", "192.0.2.8"),
        ("192.0.2.7", "192.0.2.7", "192.0.2.8"),
    ],
)
def test_which_addresses_a_key_may_come_from(listing, option, admitted, refused):
    authenticator = listing(f"from={option} ANN")
    assert [authenticator.is_listed(KEYS["ANN"], address) for address in (admitted, refused)] == [True, False]


@pytest.mark.parametrize(
    "pattern",
    [
        *("localhost", "*.example.com", "127.1", "127.0.0.01", "127.0.0.1/8", "127.0.0.*/8", "127.0.0.1:22"),
        *("127.00.*", "256.*", "127.0.?", "1.2.3.4.*", "[::1]", "2001:0db8:*", "fe80:0:0:*"),
        *("", "!127.0.0.1", "127.0.0.1 !127.0.0.2", "127.0.0.1;127.0.0.2"),
    ],
)
def test_a_pattern_that_would_keep_nobody_out_is_refused(listing, pattern):
    with pytest.raises(BadFile, match=re.escape(f"line 1: '{pattern}' in from= is not an address")):
        listing(f'from="*,!{pattern}" ANN')


def test_a_key_that_tries_every_seat_keeps_them_and_the_rival_is_told(listing):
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
        ('from="!127.0.0.1" ANN', "from= lets no address in"),
        ("from ANN", "from= lets no address in"),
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


ANNS_KEY = "SHA256:pDtXsf5fbXZpc/86dKAWztiX0f4nWOZFWFn0Eepn7i4"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("seats-1.toml", SeatOwners({"humans": ANNS_KEY, "zombies": "code"})),
        ("seats-2.toml", SeatOwners({"humans": "code"}, {"humans": [ANNS_KEY]})),
    ],
)
def test_owners_of_every_format_are_found_and_read(home, name, expected):
    match = load_save(DATA / "formats" / "save-1.toml")
    (path := home / "host" / "seats" / "f07519e3d1be3457-night.toml").parent.mkdir(parents=True)
    path.write_bytes((DATA / "formats" / name).read_bytes())
    assert read_owners(find_owners(match, Path("night.toml"))) == expected


def test_a_save_has_its_own_owners_and_a_copy_has_the_newest_of_its_game():
    match = new_game()
    for when, name in enumerate(("older", "newer")):
        write_owners(path := owners_path(match, Path(name)), SeatOwners({"humans": name}))
        os.utime(path, (when, when))
    found = [
        read_owners(find_owners(match, Path(name))).owners["humans"] for name in ("older", "newer", "copy")
    ]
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
