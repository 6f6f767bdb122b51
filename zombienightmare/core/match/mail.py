"""Play by mail: a turn from the other player is trusted only as far as it can be played again here."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.match.log import read_line
from zombienightmare.core.match.match import BY_MAIL, PLAYER, Mail, Match, Setup
from zombienightmare.core.match.replay import play_line
from zombienightmare.core.match.resignation import Resignation, read_logged_command
from zombienightmare.core.words import quoted

ANOTHER_GAME = "this turn is from another game, or its map, options or seed have been changed"
DOES_NOT_FOLLOW = "this turn does not follow from one that you sent: earlier moves or dice differ"


class BadTurn(GameError):
    """Raised for a mailed turn that does not follow from our own copy of the game."""


def is_due(match: Match[Any]) -> bool:
    """Return whether there is a turn to send, because the other player is to move or should see the ending."""
    theirs = match.seats_of(BY_MAIL)
    return match.seat in theirs or bool(theirs and match.outcome and len(match.log) > match.setup.mail.read)


def _terms(setup: Setup) -> Setup:
    """Return the part of a setup that must be the same in both players' copies."""
    return evolve(setup, players={}, mail=Mail(setup.mail.game))


def continues(later: Match[Any], earlier: Match[Any]) -> bool:
    """Return whether one match's log begins with the whole of the other's."""
    return later.log.lines[: len(earlier.log)] == earlier.log.lines


def copy_followed(sent: Match[Any], copies: Sequence[Match[Any]]) -> Match[Any] | None:
    """Return the copy of ours that a turn answers, or None if we have no copies.

    Every copy has a say, so an older one cannot let in a turn that would take the game back.
    """
    if not copies:
        return None
    copies = [copy for copy in copies if _terms(copy.setup) == _terms(sent.setup)]
    if not copies:
        raise BadTurn(ANOTHER_GAME)
    latest = max(copy.setup.mail.read for copy in copies)
    if any(continues(copy, sent) for copy in copies):
        if len(sent.log) == latest:
            raise BadTurn("this turn is repeated: you have opened it already, so use resume")
        raise BadTurn("this turn is stale: the game has gone on since")
    for copy in copies:
        read = copy.setup.mail.read
        if sent.log.lines[:read] != copy.log.lines[:read]:
            raise BadTurn(
                "this turn does not follow from the last one that you opened: earlier moves or dice differ"
            )
    followed = [copy for copy in copies if is_due(copy) and len(copy.log) >= latest and continues(sent, copy)]
    if not followed:
        raise BadTurn(DOES_NOT_FOLLOW)
    return max(followed, key=lambda copy: len(copy.log))


def accept(sent: Match[Any], ours: Match[Any] | None) -> Match[Any]:
    """Return our copy, brought up to date. `sent` is the sender's view, in which we are the player by mail."""
    our_seats = sent.seats_of(BY_MAIL)
    match = ours.copy() if ours else _first_turn(sent)
    match.orders = dict(ours.orders) if ours else {}
    lines, known = sent.log.lines, match.log.lines.copy()
    if _terms(sent.setup) != _terms(match.setup):
        raise BadTurn(ANOTHER_GAME)
    if not continues(sent, match):
        raise BadTurn(DOES_NOT_FOLLOW)
    if ours and our_seats != ours.seats_of(PLAYER):
        raise BadTurn("this turn is from another game, or its seats have been changed")
    for line in lines[len(known) :]:
        _replay(match, line, our_seats, first=ours is None)
    if match.dice != sent.dice:
        raise BadTurn("changed dice: the seed or the count of rolls has been altered")
    if (match.state, match.resigned, match.retired) != (sent.state, sent.resigned, sent.retired):
        raise BadTurn("edited position: it is not the one that the moves lead to")
    if match.seat not in our_seats and not match.outcome:
        raise BadTurn("this turn is unfinished: it is not yet your move")
    players = {seat: PLAYER if seat in our_seats else BY_MAIL for seat in match.seats}
    match.setup = evolve(match.setup, players=players, mail=Mail(sent.setup.mail.game, len(lines)))
    return match


def _first_turn(sent: Match[Any]) -> Match[Any]:
    if sent.setup.fixed_dice or not sent.setup.fresh:
        raise BadTurn("changed dice: a game by mail starts from a map, with no dice fixed in advance")
    return Match.start(sent.game, sent.setup)


def _replay(match: Match[Any], line: str, our_seats: Sequence[str], *, first: bool) -> None:
    game, text = match.game, read_line(line)[0]
    # A command, the reason for refusing it and its rolls can each name a hidden card or token.
    name = f"number {len(match.log)}" if match.has_secrets else quoted(text)
    try:
        command = read_logged_command(game, text)[0]
        if not isinstance(command, Resignation):
            was_ours = game.owner(match.state, command) in our_seats and command != match.automatic_command
        elif match.is_duel:
            was_ours = command.seat in our_seats
        else:
            raise Refused("By mail, only a duel can be resigned.")
        if not was_ours:
            play_line(match, line)
    except GameError as error:
        reason = "the rules refuse it" if match.has_secrets else error
        raise BadTurn(f"illegal command {name}: {reason}") from None
    if was_ours and first:
        raise BadTurn("this turn is from another game: there is no copy of its earlier turns here")
    if was_ours:
        raise BadTurn(
            f"illegal command {name}: that was yours to decide, and no copy here shows that you did"
        )
    if match.log.lines[-1] != line:
        raise BadTurn(f"changed dice: the rolls of command {name} are not the ones that the seed gives")
