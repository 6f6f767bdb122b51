"""Play by mail: a turn from the other player is trusted only as far as it can be played again here."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from zombienightmare.core.errors import GameError
from zombienightmare.core.log import read_line
from zombienightmare.core.match import BY_MAIL, PLAYER, Mail, Match, Setup
from zombienightmare.core.replay import play_line
from zombienightmare.core.words import quoted


class BadTurn(GameError):
    """A mailed turn that does not follow from our own copy of the game."""


def is_due(match: Match[Any]) -> bool:
    """Whether there is a turn to send: the other player is to move, or should see how it ended."""
    theirs = match.seats_of(BY_MAIL)
    return match.seat in theirs or bool(theirs and match.outcome and len(match.log) > match.setup.mail.read)


def _terms(setup: Setup) -> Setup:
    return evolve(setup, players={}, mail=Mail(setup.mail.game))


def accept(sent: Match[Any], ours: Match[Any] | None) -> Match[Any]:
    """Our copy, brought up to date. `sent` is the sender's view, in which we are the player by mail."""
    our_seats = sent.seats_of(BY_MAIL)
    match = ours.copy() if ours else _first_turn(sent)
    match.orders = dict(ours.orders) if ours else {}
    lines, known = sent.log.lines, match.log.lines.copy()
    if _terms(sent.setup) != _terms(match.setup):
        raise BadTurn("this turn is from another game, or its map, options or seed have been changed")
    if ours and lines == known[: len(lines)]:
        if len(lines) == ours.setup.mail.read:
            raise BadTurn("this turn is repeated: you have opened it already, so use resume")
        raise BadTurn("this turn is stale: the game has gone on since")
    if lines[: len(known)] != known:
        raise BadTurn("this turn does not follow from the one you last sent: earlier moves or dice differ")
    if ours and our_seats != ours.seats_of(PLAYER):
        raise BadTurn("this turn is from another game, or its seats have been changed")
    for line in lines[len(known) :]:
        _replay(match, line, our_seats, first=ours is None)
    if match.dice != sent.dice:
        raise BadTurn("changed dice: the seed or the count of rolls has been altered")
    if match.state != sent.state:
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
    try:
        command = game.grammar.parse(text)[0]
        was_ours = game.owner(match.state, command) in our_seats and command != game.onward(match.state)
        if not was_ours:
            play_line(match, line)
    except GameError as error:
        raise BadTurn(f"illegal command {quoted(text)}: {error}") from None
    if was_ours and first:
        raise BadTurn("this turn is from another game: there is no copy of its earlier turns here")
    if was_ours:
        raise BadTurn(f"illegal command {quoted(text)}: that was yours to decide")
    if (truth := match.log.lines[-1]) != line:
        raise BadTurn(f"changed dice: {quoted(line)} should read {quoted(truth)}")
