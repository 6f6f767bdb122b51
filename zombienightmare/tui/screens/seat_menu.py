"""The entries of the game's menu that change who plays a seat, and the questions that they ask first."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from zombienightmare.core.view.questions import Option
from zombienightmare.core.words import the_seat
from zombienightmare.play import seats
from zombienightmare.play.client import Client
from zombienightmare.tui.screens.dialogs import ChoiceDialog
from zombienightmare.tui.screens.match import MatchScreen

Choice: TypeAlias = tuple[Option, Callable[[], object]]


class SeatMenu:
    """Offers one player the changes of seat that concern them."""

    def __init__(self, screen: MatchScreen, client: Client) -> None:
        self.screen, self.client, self.room = screen, client, client.room

    def entries(self) -> list[Choice]:
        """Return the entries that apply now: play a step for the computer, take a seat back, lend one, or resign."""
        client, match = self.client, self.client.match
        if match.outcome or not client.seats:
            return []
        unresigned = [seat for seat in match.player_seats if seat not in match.retired]
        own = [seat for seat in unresigned if seat in client.seats]
        own_or_absent = [*own, *(seat for seat in unresigned if not self.room.is_present(seat))]
        lent = [seat for seat in own_or_absent if seat in match.setup.lent]
        is_by_mail = bool(match.setup.mail.game)
        lendable = [] if is_by_mail else [seat for seat in own_or_absent if seat not in lent]
        entries: list[Choice] = []
        can_help_stuck_computer = not seats.why_not_cover(self.room, client.login)
        if can_help_stuck_computer:
            cover = partial(self.screen.run_telling_errors, partial(seats.cover, self.room, client.login))
            entries.append((Option("Play this step for the computer", key="f"), cover))
        if lent:
            entries.append((Option("Take a seat back", key="b"), partial(self._ask_to_take_back, lent)))
        if lendable:
            give = Option("Give a seat to the computer", key="g")
            entries.append((give, partial(self._ask_to_lend, lendable)))
        if own:
            entries.append((Option("Resign", key="x"), partial(self._ask_to_resign, own)))
        return entries

    def _ask_to_lend(self, offered: Sequence[str]) -> None:
        client, choices = self.client, list[Choice]()
        for seat in offered:
            is_own = seat in client.seats
            note = "You can take it back from this menu" if is_own else "Its player gets it back on returning"
            refusal = seats.why_not_lend(self.room, client.login, seat)
            label = f"Let it play for {the_seat(seat)}"
            choices.append(self._choice(label, seat, note, refusal, partial(client.lend, [seat])))
        if len(own := [seat for seat in offered if seat in client.seats]) > 1:
            choices.append((Option("Let it play every seat", key="a"), partial(client.lend, own)))
        self._ask("Give a seat to the computer? Its moves cannot be undone.", "Change nothing", choices)

    def _ask_to_take_back(self, offered: Sequence[str]) -> None:
        client, choices = self.client, list[Choice]()
        for seat in offered:
            label = f"Play for {the_seat(seat)}" if seat in client.seats else f"Wait for {the_seat(seat)}"
            refusal = seats.why_not_take_back(self.room, client.login, seat)
            take_back = partial(client.take_back, [seat])
            choices.append(self._choice(f"{label} again", seat, "", refusal, take_back))
        if len(own := [seat for seat in offered if seat in client.seats]) > 1:
            choices.append((Option("Play every seat again", key="a"), partial(client.take_back, own)))
        self._ask("Take a seat back from the computer?", "Change nothing", choices)

    def _ask_to_resign(self, offered: Sequence[str]) -> None:
        client, choices = self.client, []
        for seat in offered:
            if client.match.is_duel:
                note = "The other side wins at once"
            elif seats.resignation_ends_game(self.room, seat):
                note = "No other player is left, so the game is lost"
            else:
                note = "The computer takes the seat, and the others go on"
            refusal = seats.why_not_resign(self.room, client.login, seat)
            label = f"Resign as {the_seat(seat)}"
            choices.append(self._choice(label, seat, note, refusal, partial(client.resign, seat)))
        self._ask("Resign? This cannot be undone.", "Play on", choices)

    def _choice(
        self, label: str, seat: str, note: str, refusal: str | None, act: Callable[[], object]
    ) -> Choice:
        """Return a seat's entry. Its key is the seat's number, so it is the same in every one of these menus."""
        key = str(self.client.match.seats.index(seat) + 1)
        return Option(label, key=key, notes=[refusal or note], refusal=refusal), act

    def _ask(self, question: str, safe_answer: str, choices: Sequence[Choice]) -> None:
        """Open a dialog of the choices, headed by `safe_answer`, which changes nothing. An error becomes a notice."""
        guarded = [(option, partial(self.screen.run_telling_errors, act)) for option, act in choices]
        self.screen.app.open(ChoiceDialog(question, [(Option(safe_answer, key="n"), None), *guarded]))
