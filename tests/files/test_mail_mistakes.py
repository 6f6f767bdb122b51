"""The slips that people make in a game by mail, none of which may cost them the game."""

import html
import quopri
import re
import shutil
from email.message import EmailMessage

import pytest
from attrs import evolve

from tests.support.folders import DATA
from tests.support.mail import answer, home_at, repack, run_with, take_turn, unpacked
from tests.support.matches import new_game
from tests.support.pilot import run_test
from tests.support.waiting import in_event_loop
from zombienightmare.core.match.setup import Mail
from zombienightmare.files import folders, save_folder
from zombienightmare.files.document import BadFile, Document
from zombienightmare.files.mail import read_turn
from zombienightmare.files.saves import load_save, write_save
from zombienightmare.files.settings import load_settings

pytestmark = pytest.mark.slow

TURN = (DATA / "formats" / "turn-2.toml").read_text()


@pytest.fixture
def run(tmp_path, capfd):
    return lambda *arguments, script="": run_with(script, tmp_path, capfd, *arguments, "--plain")


@pytest.fixture
def ann(tmp_path):
    """Ann plays a first turn, and has its file and her autosave. The test's own home is Bob's."""

    def begin(map_name):
        with home_at(tmp_path / "ann"):
            turn = take_turn(new_game(1, map_name, humans="player", zombies="mail"))
            return turn, save_folder.last_game().path

    return begin


def test_her_turn_opens_after_her_autosave(run, ann):
    turn, autosave = ann("cabin")
    status, said = run("open", autosave)
    assert (status, "This is not a turn" in said) == (0, True)
    reply = answer(turn)
    with pytest.raises(BadFile, match="your own turn"):
        read_turn(Document.read(reply), pytest.fail)


def test_her_autosave_with_secrets_opens_only_for_someone_who_says_that_it_is_theirs(run, ann):
    turn, autosave = ann("forecourt")
    shutil.copy(autosave, f"{autosave}.old")
    status, said = run("open", autosave, script="no\nyes\n")
    assert (status, "own save, not a turn" in said, save_folder.saved_games()) == (2, True, [])
    assert read_turn(Document.read(turn), pytest.fail)[0].seats_of("player") == ["zombies"]
    assert run("open", autosave, script="yes\n")[0] == 0
    assert run("open", autosave)[0] == 0


@pytest.mark.parametrize("map_name", ["cabin", "forecourt"])
def test_her_autosave_is_refused_once_he_has_played(run, ann, map_name):
    turn, autosave = ann(map_name)
    answer(turn)
    status, said = run("open", autosave, script="yes\n")
    assert (status, "own save, not a turn" in said, len(save_folder.saved_games())) == (2, True, 1)


@pytest.mark.parametrize("slip", ["resumed", "finished", "opened by an older version"])
def test_he_can_say_that_a_turn_is_hers_whatever_he_did_with_her_autosave(run, ann, slip):
    turn, autosave = ann("cabin")
    match = load_save(autosave)
    if slip == "resumed":
        folders.saves().mkdir(parents=True)
        shutil.copy(autosave, folders.saves())
        run("resume")
    elif slip == "finished":
        other = new_game(1, "cabin", humans="player", zombies="mail")
        other.setup = match.setup
        write_save(other, save_folder.new_autosave(other))
        run("resume", script="done\n" * 3)
        assert list(folders.outbox().iterdir())
    else:
        (folders.saves() / "sides").mkdir(parents=True)
        (folders.saves() / "sides" / f"{match.setup.mail.game}-humans").touch()
    assert "this is your own turn" in run("open", turn)[1]
    assert run("open", turn, script="yes\n")[0] == 0
    assert load_save(save_folder.last_game().path).seats_of("player") == ["zombies"]


def test_reopening_a_half_played_turn_goes_on_with_that_game(run, ann):
    turn, _ = ann("forecourt")
    match = read_turn(Document.read(turn))[0]
    first = match.game.legal_commands(match.state)[0]
    run("open", turn, script=f"{first}\n")
    ours = save_folder.last_game().path
    played = load_save(ours).log.lines
    assert len(played) > len(match.log)
    write_save(load_save(ours), save_folder.named("spare"))
    run("play", "--map", "cabin")
    status, said = run("open", turn)
    assert (status, "opened this turn before" in said, ours.name in said) == (0, True, True)
    assert (load_save(ours).log.lines, len(save_folder.saved_games())) == (played, 3)
    take_turn(load_save(ours), ours)
    status, said = run("open", turn)
    assert (status, "answered it already" in said, "resume" in said) == (2, True, False)


@in_event_loop
async def test_the_list_shows_each_opponent_and_whose_move_it_is():
    for code, names in (("aaaa", {"zombies": "Bob"}), ("bbbb", {})):
        match = new_game(1, "cabin", humans="player", zombies="mail")
        match.setup = evolve(match.setup, mail=Mail(code * 3), names=names)
        take_turn(match) if names else write_save(match, save_folder.new_autosave(match))
    old = load_save(DATA / "formats" / "mail-save-2.toml")
    shutil.copy(DATA / "formats" / "mail-save-2.toml", save_folder.new_autosave(old))
    async with run_test() as pilot:
        await pilot.press("l")
        assert "waiting for Bob #aaaa: turn 1" in pilot.screen
        assert "your move v the zombies #bbbb: turn 1" in pilot.screen
        assert f"waiting for player2 #{old.setup.mail.game[:4]}: Twilight" in pilot.screen


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"Ann \U000E0FFF", "Ann \U000e0fff$"),  # No version of Python knows this character.
        (r"Ann\u001b[2J", r"Ann\?\[2J$"),
        ("a" * 21, "a{20}$"),
        (" ", "nobody"),
    ],
)
def test_no_file_is_refused_over_a_name(ann, tmp_path, written, shown):
    turn, _ = ann("cabin")
    repack(turn, f'{unpacked(turn)}\n[setup.names]\nhumans = "{written}"\n')
    assert re.match(shown, read_turn(Document.read(turn))[0].setup.names.get("humans", "nobody"))
    reply = answer(turn)
    with home_at(tmp_path / "ann"):
        assert read_turn(Document.read(reply))[0].setup.names == {}
    folders.settings_file().write_text(f'names = ["{written}"]')
    settings = load_settings()
    assert not settings.fault
    assert re.match(shown, [*settings.names, "nobody"][0])


def as_an_attachment(text):
    message = EmailMessage()
    message.add_attachment(text.encode(), maintype="application", subtype="toml")
    return message.as_string()


PASTED = {
    "after a greeting": lambda text: f"Hi Bob,\n\n{text}",
    "before a signature": lambda text: f"{text}\n-- \nAnn",
    "quoted": lambda text: re.sub("(?m)^", "> ", text),
    "with curly quotes": lambda text: text.replace('"', "”"),
    "as quoted-printable": lambda text: quopri.encodestring(text.encode()).decode(),
    "as a page": lambda text: f"<p>{html.escape(text)}</p>",
    "only the letters": lambda text: text.split('"""')[-2],
    "cut short": lambda text: text[:400],
    "as a whole message": as_an_attachment,
}


@pytest.mark.parametrize("way", PASTED)
def test_a_pasted_turn_gets_advice(run, tmp_path, way):
    (path := tmp_path / "mail.txt").write_text(PASTED[way](TURN), encoding="utf-8")
    status, said = run("open", path)
    assert (status, "pasted into a message" in said, "TOML" in said) == (2, True, False)
