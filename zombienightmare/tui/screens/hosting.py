"""Hosting from the game: choosing what to host and for whom, and the invitations. Only the owner sees these."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from textual.app import ComposeResult
from textual.binding import Binding

from zombienightmare.core.game import Choice, Setting
from zombienightmare.core.view.questions import Option
from zombienightmare.core.view.text import Span, dim, line, strong
from zombienightmare.core.words import printable, the_seat
from zombienightmare.games import find_game, game_infos
from zombienightmare.play.room import HOTSEAT, WATCH, Room
from zombienightmare.tui.base_app import BaseApp
from zombienightmare.tui.screens.dialogs import ChoiceDialog
from zombienightmare.tui.screens.new_game import NewGameScreen
from zombienightmare.tui.screens.page import Page
from zombienightmare.tui.widgets.bars import Paragraphs
from zombienightmare.tui.widgets.company import company_line
from zombienightmare.tui.widgets.form import Form
from zombienightmare.tui.widgets.menu import Menu

THIS_MACHINE, NETWORK = "this machine", "my network"
ADDRESSES = {THIS_MACHINE: "127.0.0.1", NETWORK: "0.0.0.0"}
USUAL_PORT, PORTS = 2222, range(1024, 65536)
ABOUT_SEAT = "You play this seat at this screen. Each of the others gets an invitation."
ABOUT_REACH = {
    THIS_MACHINE: "Only this machine can connect. For friends at other computers, press Right.",
    NETWORK: "Any computer that can reach this one can connect. To get in, it needs an invitation's code.",
}
ABOUT_PORT = "Change this if another program is using the port."
REPORTS_SHOWN, REFRESH_SECONDS = 3, 1.0


class Host(Protocol):
    """What these screens need of the SSH server."""

    is_local: bool  # Only this machine can connect.

    @property
    def reports(self) -> Sequence[str]:
        """The server's recent messages about guests who have connected, left or been refused."""

    async def open(self, room: Room, login: str, address: str, port: int) -> None:
        """Start serving the room, keeping the seats of `login` for the host. On a `GameError`, nothing has changed."""

    def invitations(self) -> dict[str, list[str]]:
        """Return the lines to send to a guest, by their login."""

    def close(self) -> None:
        """Close the room, and send the guests away."""


def game_choice(app: BaseApp) -> ChoiceDialog:
    """Return the dialog that asks which game to host, and then opens that game's page for a new game."""

    def open_new_game(name: str) -> None:
        app.open(NewGameScreen(find_game(name), is_to_host=True))

    note = "To host a saved game, open it and press q"
    choices = [
        (Option(info.title, key=str(number), notes=[note]), partial(open_new_game, name))
        for number, (name, info) in enumerate(game_infos().items())
    ]
    return ChoiceDialog("Which game will you host?", choices)


class HostScreen(Page):
    """Asks for the host's own seat and who may connect, and then opens the room to guests."""

    heading = "Host this game"
    hints = (
        ("confirm", "start hosting"),
        ("↑↓", "choose"),
        ("←→", "change"),
        ("back", "play without guests"),
    )

    def __init__(self, host: Host, room: Room, take_seat: Callable[[str], None]) -> None:
        super().__init__()
        self._host, self._room, self._take_seat, self._form = host, room, take_seat, Form()
        # A login with no seat is a watcher's. The one that has every seat, for a shared keyboard, is left out.
        self._login_of_seat = {
            seats[0] if seats else WATCH: login for login, seats in room.seating.items() if login != HOTSEAT
        }
        seats = list(self._login_of_seat)
        self._settings = (
            Setting("reach", "Who may connect", "", list(ADDRESSES), THIS_MACHINE),
            Setting("seat", "Your seat", ABOUT_SEAT, seats, seats[0]),
            Setting("port", "Port", ABOUT_PORT, PORTS, USUAL_PORT),
        )
        self._values: dict[str, Choice] = {setting.key: setting.default for setting in self._settings}

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield Paragraphs(id="about")

    def on_mount(self) -> None:
        self._fill_form()

    def _fill_form(self) -> None:
        self._form.show(self._settings, self._values)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        # Only "reach" has no explanation of its own, because the words for it depend on its value.
        about = self._form.setting.explanation or ABOUT_REACH[str(self._values["reach"])]
        self.query_one("#about", Paragraphs).show(line(Span(about, "heading")))

    def on_form_changed(self, event: Form.Changed) -> None:
        self._values[event.setting.key] = event.value
        self._fill_form()

    async def action_confirm(self) -> None:
        login = self._login_of_seat[str(self._values["seat"])]
        address = ADDRESSES[str(self._values["reach"])]
        if self._room.is_hosted:  # Enter was pressed again while the server was starting.
            return
        with self.telling_errors():
            await self._host.open(self._room, login, address, int(self._values["port"]))
            self._take_seat(login)


class InvitationScreen(Page):
    """Shows one seat's invitation at a time. It closes when the last empty seat is taken."""

    BINDINGS = [Binding("c", "copy")]
    heading = "Invite your friends"
    hints = (("c", "copy"), ("↑↓", "another seat"), ("confirm", "to the game"))

    def __init__(self, host: Host, room: Room) -> None:
        super().__init__()
        self._host, self._room, self._invitations = host, room, host.invitations()
        self._was_full = self._is_full()
        self._text, self._company = Paragraphs(id="invitation"), Paragraphs(id="about")
        # Each invitation is for a seat, or for none if it is a watcher's.
        seats = [next(iter(room.seating[login]), None) for login in self._invitations]
        options = [Option(f"To play {the_seat(seat)}" if seat else "To watch") for seat in seats]
        is_taken = (seat and room.is_present(seat) for seat in seats)  # A watcher's place is never taken.
        first_empty = next(index for index, taken in enumerate(is_taken) if not taken)
        self._menu = Menu(options, index=first_empty)

    def _is_full(self) -> bool:
        return all(map(self._room.is_present, self._room.match.player_seats))

    @property
    def _invitation(self) -> list[str]:
        return list(self._invitations.values())[self._menu.index]

    def compose_body(self) -> ComposeResult:
        yield Paragraphs([line(strong("Send each friend the invitation for their own seat, and no other."))])
        yield self._menu
        yield self._text
        yield self._company

    def on_mount(self) -> None:
        self.catch_up()
        # The page lists failed logins. Nothing announces those, so it checks for them on a timer.
        self.set_interval(REFRESH_SECONDS, self.catch_up)

    def action_back(self) -> None:
        if self.is_active:  # A key and a guest's arrival may both ask for this.
            self.app.pop_screen()

    def on_option_list_option_highlighted(self) -> None:
        self.catch_up()

    def catch_up(self) -> None:
        """Show the chosen invitation and who has joined, and close the page when the last empty seat is taken."""
        if self._is_full() and not self._was_full:
            self._was_full = True
            self.action_back()
        reach = "Only this machine can connect."
        if not self._host.is_local:
            reach = "If a friend's ssh cannot find that name, they can put your IP address after the @."
        self._text.show(*(line(Span(text, "bright")) for text in self._invitation))
        self._company.show(
            line(Span(reach, "heading")),
            company_line(self._room),
            *(line(dim(printable(text))) for text in list(self._host.reports)[-REPORTS_SHOWN:]),
        )

    def action_copy(self) -> None:
        self.copy_text(self._invitation)

    def on_menu_picked(self) -> None:
        self.action_back()
