"""Play by mail: a turn from the other player is trusted only as far as it can be played again here."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.match.log import read_line
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.replay import play_line
from zombienightmare.core.match.resignation import Resignation, read_logged_command
from zombienightmare.core.match.setup import BY_MAIL, PLAYER, Mail, Setup
from zombienightmare.core.words import quoted

ANOTHER_GAME = "this turn is from another game, or its map, options or seed have been changed"
DOES_NOT_FOLLOW = "this turn does not follow from one that you sent: earlier moves or dice differ"
NO_EARLIER_TURNS = "this turn is from another game: there is no copy of its earlier turns here"
CHANGED_DICE = "changed dice: the seed or the count of rolls has been altered"
UNCHECKED = (
    "this turn cannot be checked: it was played on another version of the game, and its moves work out"
    " differently here. A corrected rule would cause that, and so would an edit"
)


class BadTurn(GameError):
    """Raised for a mailed turn that does not follow from our own copy of the game."""


class Unchecked(BadTurn):
    """Raised for a turn that another version of the game played, and that does not play out the same here."""


class Unanswered(BadTurn):
    """Raised when a player opens the same mailed turn again, before they have finished playing their reply."""


def is_due(match: Match[Any]) -> bool:
    """Return whether there is a turn to send, because the other player is to move or should see the ending."""
    their_seats = match.seats_of(BY_MAIL)
    # `mail.read` is the length of the log in the last turn that we received.
    has_moved_since_their_turn = len(match.log) > match.setup.mail.read
    return match.seat in their_seats or bool(their_seats and match.outcome and has_moved_since_their_turn)


def _terms(setup: Setup) -> tuple[object, ...]:
    """Return the parts of a setup that must be the same in both players' copies."""
    return setup.mail.game, setup.position, setup.seed, setup.fresh, setup.fixed_dice, setup.first_leg


def continues(later: Match[Any], earlier: Match[Any]) -> bool:
    """Return whether one match's log begins with the whole of the other's."""
    return later.log.lines[: len(earlier.log)] == earlier.log.lines


def copy_followed(sent: Match[Any], copies: Sequence[Match[Any]]) -> Match[Any] | None:
    """Return our saved copy of the game that the received turn `sent` continues, or None if we have no copies.

    Raise `BadTurn` if the turn is stale, repeated or altered. It is checked against every copy, so that an old save
    cannot be used to rewind the game.
    """
    if not copies:
        return None
    copies = [copy for copy in copies if _terms(copy.setup) == _terms(sent.setup)]
    if not copies:
        raise BadTurn(ANOTHER_GAME)
    # The last turn that we opened had this many lines in its log.
    last_read = max(copy.setup.mail.read for copy in copies)
    if any(continues(copy, sent) for copy in copies):  # We have all of this turn's moves already.
        if len(sent.log) != last_read:
            raise BadTurn("this turn is stale: the game has gone on since")
        if any(is_due(copy) for copy in copies if copy.setup.mail.read == last_read):
            raise BadTurn("this turn is repeated: you have opened it and answered it already")
        raise Unanswered("this turn is repeated: you have opened it already, and can open it again to go on")
    for copy in copies:
        lines_read = copy.setup.mail.read
        if sent.log.lines[:lines_read] != copy.log.lines[:lines_read]:
            raise BadTurn(
                "this turn does not follow from the last one that you opened: earlier moves or dice differ"
            )
    awaiting_answer = [copy for copy in copies if is_due(copy) and len(copy.log) >= last_read]
    followed = [copy for copy in awaiting_answer if continues(sent, copy)]
    if not followed:
        raise BadTurn(DOES_NOT_FOLLOW)
    return max(followed, key=lambda copy: len(copy.log))


def accept(sent: Match[Any], ours: Match[Any] | None, *, on_trust: bool = False) -> Match[Any]:
    """Check a received turn, and return a new match that is our copy with the turn played, or raise `BadTurn`.

    `sent` is the sender's match, in which our seats are marked `BY_MAIL`. `ours` is None if we have no copy yet.
    With `on_trust`, the turn's commands are not replayed, and only the checks that need no rules are made.
    """
    our_seats = sent.seats_of(BY_MAIL)
    setup = (ours or sent).setup  # The sender's setup is used only if we have none of our own.
    if setup.fixed_dice or not setup.fresh:
        raise BadTurn("changed dice: a game by mail starts from a map, with no dice fixed in advance")
    if _terms(sent.setup) != _terms(setup):
        raise BadTurn(ANOTHER_GAME)
    if ours and not continues(sent, ours):
        raise BadTurn(DOES_NOT_FOLLOW)
    if ours and our_seats != ours.seats_of(PLAYER):
        raise BadTurn("this turn is from another game, or its seats have been changed")
    # `drawn` counts the random numbers that the dice have used, so it can never go down.
    if sent.dice.seed != setup.seed or sent.dice.fixed or (ours and sent.dice.drawn < ours.dice.drawn):
        raise BadTurn(CHANGED_DICE)
    answers_a_turn_of_ours = bool(sent.setup.mail.read)
    if sent.log.is_from_other_version and not ours and answers_a_turn_of_ours:
        raise BadTurn(NO_EARLIER_TURNS)
    try:
        match = sent.copy() if on_trust else _played_again(sent, ours)
    except BadTurn as error:
        if sent.log.is_from_other_version:
            raise Unchecked(UNCHECKED) from error
        raise
    if match.seat not in our_seats and not match.outcome:
        raise BadTurn("this turn is unfinished: it is not yet your move")
    players = {seat: PLAYER if seat in our_seats else BY_MAIL for seat in match.seats}
    # Help that the other player took from the computer must not make our game an assisted one.
    helped = {seat: turns for seat, turns in setup.computer_turns.items() if seat in our_seats}
    mail = Mail(setup.mail.game, len(sent.log))
    match.setup = evolve(setup, players=players, mail=mail, computer_turns=helped)
    match.orders = dict(ours.orders) if ours else {}
    return match


def _played_again(sent: Match[Any], ours: Match[Any] | None) -> Match[Any]:
    """Replay a received turn's new commands on a copy of ours and return it. Raise `BadTurn` if the result differs."""
    match = ours.copy() if ours else Match.start(sent.game, sent.setup)
    if not continues(sent, match):
        raise BadTurn(DOES_NOT_FOLLOW)
    for line in sent.log.lines[len(match.log) :]:
        _play_their_line(match, line, sent.seats_of(BY_MAIL), is_first_turn=ours is None)
    if match.dice != sent.dice:
        raise BadTurn(CHANGED_DICE)
    if (match.state, match.resigned, match.retired) != (sent.state, sent.resigned, sent.retired):
        raise BadTurn("edited position: it is not the one that the moves lead to")
    return match


def _play_their_line(match: Match[Any], line: str, our_seats: Sequence[str], *, is_first_turn: bool) -> None:
    """Play one line of a mailed log. Raise `BadTurn` if it is illegal, was ours to decide or has other dice."""
    game = match.game
    text, _rolls = read_line(line)
    # A command, its rolls and the reason for refusing it can name a hidden card, so errors may give only its number.
    label = f"number {len(match.log)}" if match.has_secrets else quoted(text)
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
        reason = "the rules refuse it" if match.has_secrets else str(error)
        raise BadTurn(f"illegal command {label}: {reason}") from None
    if was_ours and is_first_turn:
        raise BadTurn(NO_EARLIER_TURNS)
    if was_ours:
        reason = "that was yours to decide, and no copy here shows that you did"
        raise BadTurn(f"illegal command {label}: {reason}")
    if match.log.lines[-1] != line:
        raise BadTurn(f"changed dice: the rolls of command {label} are not the ones that the seed gives")
