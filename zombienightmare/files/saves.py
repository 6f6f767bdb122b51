"""Reading and writing saved games.

A save holds the current state, from which play goes on, and the log that led to it.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from zombienightmare.core.board.grid import Square
from zombienightmare.core.errors import Invalid, under_key
from zombienightmare.core.game import Game, check_dice
from zombienightmare.core.match.log import OPENING, Log
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.names import stored_name
from zombienightmare.core.match.setup import BY_MAIL, OWN_BOT, Setup, players_for
from zombienightmare.core.orders import StandingOrder
from zombienightmare.core.rules.dice import Dice
from zombienightmare.core.rules.events import Event, EventKind, Tone
from zombienightmare.core.words import read_word, the_seat, unknown
from zombienightmare.files.checkpoints import checkpoints_data, read_checkpoints
from zombienightmare.files.conversion import in_lower_case, structure, unstructure
from zombienightmare.files.dates import read_date
from zombienightmare.files.document import Document
from zombienightmare.files.fingerprint import rules_fingerprint
from zombienightmare.files.packing import checked_and_unpacked, packed
from zombienightmare.files.recovery import read_or_fall_back
from zombienightmare.files.writing import write_toml

FORMAT = 3
EVENTS_KEPT = 200
ABSENT = "-"  # This stands for an event's square or target, if it has none.
LONGEST_LOG = 500_000
SHORT_CODE = 4  # This many digits of a mailed game's code are in its summary.


@frozen
class _History:
    """The `history` table of a save, which holds the recent events and the log of commands."""

    recent: str = ""  # These are the log panel's last lines, each written as `tone kind square target: text`.
    log: str = ""
    unseen: int = 0  # The player whose turn it is has not yet seen this many of the recent events.


@frozen
class _Save:
    """The keys of a save file.

    `state` and `setup.position` have the game's own types, so they are read afterwards.
    """

    dice: Dice
    state: Any
    setup: Setup
    history: _History = field(factory=_History)
    orders: dict[str, StandingOrder] = field(factory=dict)
    summary: str = ""
    resigned: str = ""  # This seat ended the game by resigning. It is "" if none did.
    retired: list[str] = field(factory=list)  # These seats have resigned, and the computer plays them.
    rules: str = ""  # In a game by mail, this is the `rules_fingerprint` under which we made our last moves.
    checkpoints: Any = None


def snapshot(match: Match[Any], **extra: Any) -> dict[str, Any]:
    """Return a save's TOML data plus `extra`, packed if it has secrets. It is a copy, so any thread may write it."""
    data = save_data(match) | extra
    if not must_be_packed(match):
        return data
    # A campaign finds its saves by searching their text for "chapter", so that key is left unpacked.
    chapter = {"chapter": match.setup.chapter.campaign} if match.setup.chapter else {}
    return packed(data, summary=data["summary"], **chapter)


def must_be_packed(match: Match[Any]) -> bool:
    """Return whether a match holds secrets of a player by mail, which its files must not show."""
    return bool(match.setup.mail.game) and match.has_secrets and not match.outcome


def save_data(match: Match[Any]) -> dict[str, Any]:
    """Return a save's TOML data, unpacked. It shares nothing with the match."""
    recent = [*map(_event_line, match.events[-EVENTS_KEPT:])]
    history = _History("\n".join([*recent, ""]), match.log.text, min(match.unseen, len(recent)))
    log, mail = match.log, match.setup.mail
    # Our latest moves are the log's lines after `mail.read`. Any of them that were loaded from another version's
    # save were played by its rules, and then this save must not claim this version's fingerprint.
    has_moves_by_other_rules = log.is_from_other_version and log.loaded > mail.read
    rules = rules_fingerprint(match.game.name) if mail.game and not has_moves_by_other_rules else ""
    save = _Save(match.dice, match.state, match.setup, history, match.orders)
    save = evolve(save, resigned=match.resigned, retired=match.retired, rules=rules)
    if match.checkpoints:
        save = evolve(save, checkpoints=checkpoints_data(match.game, match.checkpoints))
    return {
        "kind": "save",
        "format": FORMAT,
        "game": match.game.name,
        "summary": summary_of(match),
        **unstructure(save),
    }


def summary_of(match: Match[Any]) -> str:
    """Describe a match for the list of saves. For a game by mail, name the opponent and the game's code too."""
    summary = match.game.summary(match.state)
    if match.resigned:
        summary += f", {match.resigned} resigned"
    if not (theirs := match.seats_of(BY_MAIL)):
        return summary
    names = match.setup.names
    opponent = next((names[seat] for seat in theirs if seat in names), the_seat(theirs[0]))
    standing = "over with" if match.outcome else "waiting for" if match.seat in theirs else "your move v"
    return f"{standing} {opponent} #{match.setup.mail.game[:SHORT_CODE]}: {summary}"


def write_save(match: Match[Any], path: Path) -> None:
    write_toml(path, snapshot(match))


def read_save(document: Document, kind: str = "save") -> Match[Any]:
    """Check a saved game and return its match, or raise `BadFile`. `kind` may also be "turn" or "crash"."""
    document = checked_and_unpacked(document, kind, FORMAT)
    game = document.game()
    with document.locating_errors():
        save = structure(document.without(), _Save)
        with under_key("state"):
            state = structure(in_lower_case(save.state), game.state_type)
            game.validate(state)
        with under_key("dice"):
            check_dice(game, save.dice.fixed)
        with under_key("setup"):
            setup = _read_setup(game, save.setup)
            now, at_start = state.options, setup.position.options
            if game.seated(now) != game.seated(at_start) or game.sides(now) != game.sides(at_start):
                raise Invalid("these are for other seats than the state's options", "position.options")
        resigned, retired = in_lower_case([save.resigned, save.retired])
        _check_seats(game, setup, [resigned] if resigned else [], "resigned")
        _check_seats(game, setup, retired, "retired")
        _check_seats(game, setup, setup.lent, "setup.lent")
        _check_seats(game, setup, setup.computer_turns, "setup.computer_turns")
        if setup.mail.game and (retired or setup.lent):
            raise Invalid("a game by mail has no seat for the computer", "setup.mail")
        for name, order in save.orders.items():  # An order with no job only sends a piece somewhere.
            if order.job and order.job not in (jobs := game.orders.jobs_of(name)):
                raise Invalid(str(unknown("job", order.job, jobs)), f"orders.{name}.job")
        with under_key("history.recent"):
            events = [_read_event(line) for line in _lines(save.history.recent)]
        log_lines = _lines(save.history.log.lower())
        if len(log_lines) > LONGEST_LOG:
            raise Invalid(f"it is longer than the limit of {LONGEST_LOG:,} commands", "history.log")
    events = events[-EVENTS_KEPT:]
    saved_rules = save.rules.strip().lower()
    is_from_other_version = bool(setup.mail.game) and saved_rules != rules_fingerprint(game.name)
    log = Log(log_lines or [OPENING], loaded=len(log_lines), is_from_other_version=is_from_other_version)
    match = Match(game, setup, state, save.dice, log, events, save.orders, resigned, retired)
    match.checkpoints = read_checkpoints(game, save.checkpoints, len(log_lines))
    match.count_as_seen(max(0, save.history.unseen))
    return match


def load_save(path: Path) -> Match[Any]:
    return read_save(Document.read(path))


def load_or_fall_back(path: Path) -> tuple[Match[Any], str]:
    """Return the saved game, or the one before it if the save is damaged, with any notice to show."""
    return read_or_fall_back(path, read_save)


def _read_setup(game: Game[Any], setup: Setup) -> Setup:
    """Check a save's setup, and return it with its position read as the game's own type."""
    setup = evolve(setup, players={seat: player.strip().lower() for seat, player in setup.players.items()})
    with under_key("position"):
        position = structure(setup.position, game.position_type)
        game.begin(position, Dice(0), fresh=setup.fresh)  # This only checks that a game can begin from it.
    check_dice(game, setup.fixed_dice)
    seats = game.seated(position.options)
    for seat, player in setup.players.items():
        if seat not in seats:
            raise Invalid(str(unknown("seat", seat, seats)), "players")
        if player not in (*players_for(game), OWN_BOT):
            raise Invalid(str(unknown("player", player, players_for(game))), f"players.{seat}")
    mail_seat_count = list(setup.players.values()).count(BY_MAIL)
    code = setup.mail.game  # A game by mail must have a code, and any other game must have none.
    is_code_right = re.fullmatch("[0-9a-f]{12}", code) if mail_seat_count else not code
    if mail_seat_count == len(seats) or not is_code_right:
        rule = "a game by mail has a player at this keyboard, and a code of twelve hexadecimal digits"
        raise Invalid(rule, "mail.game")
    _check_seats(game, evolve(setup, position=position), setup.names, "names")
    names = {seat: name for seat, text in setup.names.items() if (name := stored_name(text))}
    with under_key("daily.date"):
        daily = setup.daily and evolve(setup.daily, date=str(read_date(setup.daily.date)))
    return evolve(setup, position=position, names=names, daily=daily)


def _check_seats(game: Game[Any], setup: Setup, named: Iterable[str], key: str) -> None:
    """Raise `Invalid` unless every seat in `named` is in the game. The error points to the file's `key`."""
    seats = game.seated(setup.position.options)
    for seat in named:
        if seat not in seats:
            raise Invalid(str(unknown("seat", seat, seats)), key)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _event_line(event: Event) -> str:
    """Return an event as a line of a save: `tone kind square target: text`, or `tone: text` for a simple one."""
    if event.kind in (EventKind.OTHER, EventKind.TURN) and not event.target:
        return f"{event.tone}: {event}"
    return f"{event.tone} {event.kind} {event.at or ABSENT} {event.target or ABSENT}: {event}"


def _read_event(line: str) -> Event:
    """Read a line in the form `tone kind square target: text [roll]`."""
    head, _, told = line.partition(": ")
    text, _, roll = told.partition(" [")
    words = [word.strip(ABSENT) for word in head.lower().split()]  # "-" is written for no square or target.
    tone_name, kind_name, square, target, *_ = words + [""] * 4  # A missing word is read as empty.
    tone = read_word(Tone, tone_name)
    kind = read_word(EventKind, kind_name or (EventKind.TURN if tone is Tone.HEADING else EventKind.OTHER))
    at = Square.read(square) if square else None
    return Event(text, tone, at, roll.removesuffix("]"), kind=kind, target=target or None)
