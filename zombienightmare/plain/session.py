"""One player's place at the prompt: the piece and the question at hand, and carrying out what they choose."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.state import piece_squares
from zombienightmare.core.view.questions import Option, Question
from zombienightmare.core.words import quoted, the_seat
from zombienightmare.plain import choices
from zombienightmare.plain.board import BoardReader
from zombienightmare.plain.console import Console
from zombienightmare.plain.narrator import Backlog, Narrator
from zombienightmare.plain.wording import sentences, typed
from zombienightmare.play.choosing import pick_option, play_typed
from zombienightmare.play.client import Client, Stage
from zombienightmare.play.news import Change
from zombienightmare.play.playing_on import PlayOn


class Dialogue:
    """One player's plain-text session: it tracks their selected piece and open menu, plays commands and reports."""

    def __init__(self, client: Client, console: Console, backlog: Backlog) -> None:
        self.client, self.console, self.narrator = client, console, Narrator(client, backlog)
        self.game = client.match.game
        self.presenter = self.game.presenter
        self.play_on = PlayOn(client, lambda commands: client.play(commands, by_hand=False))
        self.saved_names: set[str] = set()  # These were saved in this run, so they may be replaced unasked.
        self._named: str | None = None  # This is the piece that the player named last in this step.
        self._menu: Question | None = None  # The player opened this, and a number answers it.
        self._played: list[Command] = []  # These are said back if nothing else shows that they were played.
        self._heading_key: object = None  # The heading is said again when this changes.
        self._was_private_handover = False  # The last report was of a handover at which rivals look away.

    @property
    def board(self) -> BoardReader:
        return BoardReader(self.client)

    @property
    def selected(self) -> str | None:
        """The piece that a line without a name is about: the one named last, or else the only one to act."""
        state = self.client.state
        if self._named in piece_squares(state):
            return self._named
        names = self.presenter.ready(state) or self.client.own_pieces()
        if len(names) == 1:
            return names[0]
        # In some games a piece's own command ends the step, so that piece is the one to act.
        step_enders = () if self.client.match.outcome else self.presenter.end_step(state).commands
        return step_enders[0].actor if step_enders else None

    def select(self, name: str | None) -> None:
        """Make a piece the selected one, unless it is not the player's own."""
        if name in self.client.own_pieces():
            self._named = name

    @property
    def question(self) -> Question | None:
        """The menu that the player opened, or else the choice for which the game waits."""
        if self._menu or self.client.stage is not Stage.MOVE:
            return self._menu
        return self.presenter.question(self.client.state)

    def ask(self, question: Question) -> None:
        """Open a menu and read it out, so that the next line can answer it."""
        self._menu = question
        self.console.say(*choices.read_out(question, self.board))

    def close_menu(self) -> None:
        self._menu = None

    def say_what_is_wanted(self) -> None:
        """Close any open menu, and say what the game is waiting for, including any question that it asks."""
        self.close_menu()
        self.console.say(*self.narrator.wanted())
        if question := self.question:
            self.console.say(*choices.read_out(question, self.board))

    def report(self) -> None:
        """Say the events and moves since the last report. On a new step, also say its heading and what to do next."""
        client, say = self.client, self.console.say
        changes = [news for news in client.news if isinstance(news, Change)]
        client.news.clear()
        is_first_report = self._heading_key is None
        if not (changes or is_first_report):
            return
        self.close_menu()
        state, stage = client.state, client.stage
        step_title = self.presenter.step_panel(state).title
        heading_key = (stage, client.match.seat, self.presenter.banner(state), step_title)
        step_changed = heading_key != self._heading_key or any(change.is_new_step for change in changes)
        # The events since the player's own last command are told as a recap.
        by_others = takewhile(lambda change: change.by is not client, reversed(changes))
        events_by_others = sum(len(change.events) for change in by_others)
        missed_while_waiting = client.match.unseen if step_changed else 0
        events = self.narrator.events(missed=max(events_by_others, missed_while_waiting))
        # When players with secrets swap at one screen, clear it, and then recap for the one who takes it.
        is_private_handover = stage is Stage.HAND_OVER and not client.rivals_watch
        if is_private_handover and not is_first_report:
            self.console.scroll_away()
        if stage is Stage.MOVE:
            recap = client.take_recap()  # This also counts the events as seen, so it is always called.
            if self._was_private_handover and self.console.is_terminal:  # This player was looking away.
                events = self.narrator.recap(recap)
        self._was_private_handover = is_private_handover
        own_actors = [change.actor for change in changes if change.by is client]
        lines = [*events, *self.narrator.moves(own_actors[-1] if own_actors else None)]
        if self._played and not lines and not is_private_handover:
            say(f"Played: {typed(self._played)}.")
        say(*lines)
        self._played = []
        self._heading_key = heading_key
        if step_changed:
            self._named = None
            say(self.narrator.heading() if stage is not Stage.OVER else "")
        # Stay quiet only in the middle of a step, when something has been told and a piece can still act.
        if step_changed or self.question or not lines or not self.presenter.ready(state):
            self.say_what_is_wanted()

    def require_turn(self) -> None:
        """Raise `Refused` unless the player may give commands. With piped input, finish any handover unasked."""
        client = self.client
        if client.stage is Stage.HAND_OVER:
            if self.console.is_terminal:
                raise Refused(f"It is over to {the_seat(client.match.seat or '')}. Type ready first.")
            client.take_screen()
        if client.stage is Stage.OVER:
            raise Refused("The game is over.")
        if client.stage is Stage.WAIT_FOR_MAIL:
            raise Refused("It is the other player's turn.")

    def confirm(self, warning: str | None) -> None:
        """Ask the player to accept any warning, or raise `Refused`. With piped input, only print the warning."""
        if not warning:
            return
        if not self.console.is_terminal:
            self.console.say(sentences([f"Warning: {warning}"]))
        elif not self.console.agrees(sentences([f"Warning: {warning}", "Go ahead?"])):
            raise Refused("That was not done.")

    def play_typed(self, text: str) -> None:
        """Play a line in the game's own grammar."""
        commands = self.game.grammar.parse(text, self.selected)
        self.require_turn()
        self.select(commands[0].actor)
        play_typed(self.client, commands, self._confirm_option, self._play)

    def _confirm_option(self, option: Option, go_ahead: Callable[[], None]) -> None:
        """Have the player confirm an option's warning, if it has one, and then call `go_ahead`."""
        self.confirm(option.caution)
        if (
            option.lazy_commands
        ):  # The game will choose this option's commands as it goes, so say what it is doing.
            self.console.say(sentences([option.label, *option.notes]))
        go_ahead()

    def _play(self, commands: Iterable[Command], *, by_hand: bool = True) -> None:
        """Play commands. For those given by hand, also select each one's piece and note that it was played."""

        def noted() -> Iterator[Command]:
            for command in commands:
                self.select(command.actor)
                yield command
                self._played.append(command)  # A refused command never gets this far.

        self.client.play(noted() if by_hand else commands, self.selected, by_hand=by_hand)

    def answer(self, question: Question, words: Sequence[str]) -> None:
        """Pick the option that the words choose, passing the rest to its next question. With no words, ask it."""
        if not words:
            self.ask(question)
            return
        option, rest = choices.choose(question, words, self.board)
        self.pick(option, rest)

    def pick(self, option: Option, words: Sequence[str] = ()) -> None:
        """Carry out a menu option. Any `words` answer its next question, and are an error if it asks none."""
        if words and not (option.refusal or option.then):
            raise Invalid(f"{quoted(' '.join(words))} is more than that choice needs")
        pick_option(option, lambda question: self.answer(question, words), self._confirm_option, self._play)
