"""The game screen: it keeps the match moving, and hands the keys to whoever is to play."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve

from zombienightmare.core.errors import GameError, Refused
from zombienightmare.core.match.bots import BotFailed, pass_idle_steps, strongest_level, suggestion
from zombienightmare.core.match.match import BY_MAIL, PLAYER, Match
from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.events import Event
from zombienightmare.core.view.questions import Option, Question
from zombienightmare.core.words import listed
from zombienightmare.files import save_folder
from zombienightmare.tui.console import Console
from zombienightmare.tui.keys import Key
from zombienightmare.tui.playing.asking import Choosing, Confirming, ask
from zombienightmare.tui.playing.autopilot import Autopilot, think
from zombienightmare.tui.playing.resting import Moving, Passing, Reading, Waiting, Watching, following
from zombienightmare.tui.playing.typed import Typing
from zombienightmare.tui.screens.ending import Ending
from zombienightmare.tui.screens.table import Table

MOST_NAMED = 6
STILL_IDLE = "Many steps have passed with nothing to decide."

SAVE, HELP, RULES = Option("Save under a name", key="s"), Option("Help", key="h"), Option("Rules", key="r")
TITLE = Option("Title screen", key="t", notes=["Saves first; Continue returns to it"])
QUIT = Option("Quit", key="q", notes=["Saves first; `zombienightmare resume` returns to it"])
PREFERENCES = Option("Preferences", key="p")
LEAVE = Option("Leave this practice", key="q")
KEEP, REPLACE = Option("Keep the older save", key="k"), Option("Replace it", key="r")


class GameScreen(Table):
    def __init__(self, host: Console, match: Match[Any], *, practice: bool = False) -> None:
        """A practice game is autosaved only once the player plays on, and leads back to where it came from."""
        super().__init__(host, match)
        self.practice = practice
        self._has_played_on = False
        self._covered: str | None = None  # The seat of a bot that is stuck, whose step the player takes.
        self._seat: str | None = None  # that the screen was last handed to
        self._seen = dict.fromkeys(("", *match.seats), (len(match.log), len(match.events)))
        self._asked_at: int | None = None  # the count of keys, while a suggestion is being thought of
        self.autopilot = Autopilot(self.session, self._is_watched, self.redraw)
        if len(self.seats) == 1:
            self.session.viewer = self.seats[0]
        self._settle([])

    @property
    def seats(self) -> Sequence[str]:
        """Those that are played at this keyboard."""
        return [*self.match.seats_of(PLAYER), *([self._covered] if self._covered else [])]

    def paste(self, text: str) -> None:
        if isinstance(self.session.mode, Typing):
            for char in " ".join(text.split()):
                self.session.mode.entry.press(Key(char, ""))

    def played(self, events: Sequence[Event]) -> None:
        if self._has_played_on or not self.practice:
            self.host.match_changed(self.match)
        self.host.recent_keys.clear()
        self.flash(events)
        self._settle(events)

    def menu_options(self) -> list[Option]:
        ways_out = [LEAVE] if self.practice else [TITLE, QUIT]
        return [*([SAVE] if self.host.is_owner else []), HELP, RULES, PREFERENCES, *ways_out]

    def show_menu(self) -> None:
        options = self.menu_options()
        if self.save_warning:
            options = [
                evolve(option, notes=["The game is not saved"]) if option.notes else option
                for option in options
            ]
        self.session.enter(Choosing(self.session, Question("The game can wait.", options), self._pick))

    @property
    def save_warning(self) -> str:
        return self.host.save_warning

    def _pick(self, picked: Option) -> None:
        self._from_menu(next(option for option in self.menu_options() if option.key == picked.key))

    def _pass_idle_steps(self, events: Sequence[Event]) -> Sequence[Event]:
        """Pass the steps in which nothing happens, and return the events since the last that passed."""
        match, unseen, told = self.match, list(events), len(self.match.events)

        def should_wait(new: list[Event]) -> bool:
            nonlocal told
            if self._may_step_in() or self._worth_a_pause([*unseen, *new]):
                return True
            unseen.clear()
            told, self._seat = len(match.events), None
            return False

        pass_idle_steps(match, should_wait)
        return [*unseen, *match.events[told:]]

    def _settle(self, events: Sequence[Event]) -> None:
        """Pass the steps in which nothing happens, and give the keys their next meaning."""
        match = self.match
        events = self._pass_idle_steps(events)
        onward = match.game.automatic_command(match.state)
        if self._covered and match.seat != self._covered:
            self._covered = None
            self.session.viewer = self.seats[0] if len(self.seats) == 1 else None
        if outcome := match.outcome:
            self._pause(events, f"{outcome.headline}. {self._post()}{self._credit_campaign()}")
        elif onward and self._may_step_in():
            self._seat = None
            self._hand_over()
        elif onward:
            notable = (event.text for event in reversed(events) if event.tone.notable)
            self._pause(events, next(notable, STILL_IDLE))
        elif match.player(match.seat or "") == BY_MAIL:
            self._seat, self.session.modes = None, [Waiting(self.session, self._post())]
        elif self.autopilot.busy:
            self.session.select(self.session.selected)
        elif (level := match.player(match.seat or "")) != PLAYER and not self._covered:
            self._hand_to_computer(level)
        else:
            self._give_turn()

    def _give_turn(self) -> None:
        match = self.match
        if match.has_secrets and match.seat != self.session.viewer:
            self._seat = self.session.viewer = self.session.selected = None
            presenter, state = self.session.presenter, self.session.state
            self.session.look_at(presenter.pieces(state).get(next(iter(presenter.commandable(state)), "")))
            self.session.modes = [Passing(self.session, match.seat or "", self._take_screen)]
        else:
            self._hand_over()

    def _take_screen(self) -> None:
        self.session.viewer = self.match.seat
        self._hand_over()

    def _may_step_in(self) -> bool:
        return not set(self.seats).isdisjoint(self.match.game.seats_that_may_interrupt(self.match.state))

    def vet(self, command: Command) -> None:
        match = self.match
        owner = match.game.owner(match.state, command)
        if command == match.game.automatic_command(match.state):
            return
        if owner and owner not in self.seats:
            raise Refused(f"That is for {owner} to decide, who is not at this keyboard.")
        self._has_played_on = True

    def _worth_a_pause(self, events: Sequence[Event]) -> bool:
        return bool(self.seats) and any(event.tone.notable for event in events)

    def _pause(self, events: Sequence[Event], headline: str) -> None:
        self._seat = self.session.selected = None
        self.session.modes = [Reading(self.session, events, headline, self._go_on)]
        self.session.look_at(next((it.at for it in reversed(events) if it.at and it.tone.notable), None))

    def _go_on(self) -> None:
        if onward := self.match.game.automatic_command(self.match.state):
            self.session.play([onward])
        else:
            self.host.open(Ending(self.host, self.match, may_play_again=self._may_play_again()))

    def _may_play_again(self) -> bool:
        return not self.practice

    def _hand_over(self) -> None:
        session, match, seat = self.session, self.match, self.match.seat or ""
        presenter, state = session.presenter, session.state
        if seat != self._seat or not isinstance(session.modes[0], Moving):
            session.modes, session.selected = [Moving(session, self._recap(seat))], None
            squares = presenter.pieces(state)
            session.camera.group = [squares[name] for name in presenter.commandable(state)]
        else:
            session.modes[0].recap = ()
            del session.modes[1:]
        self._seat = seat
        for reader in [seat] if match.is_duel else self._seen:  # in a team, all follow the screen together
            self._seen[reader] = len(match.log), len(match.events)
        name = session.selected
        if not seat:
            name = None  # so that Enter goes on
        elif name is None or name not in presenter.commandable(state):
            name = following(session) or next(iter(presenter.commandable(state)), None)
        elif name not in presenter.ready(state) and not presenter.hints(state, name):
            name = name if presenter.question(state) else following(session) or name
        session.select(name)
        if question := presenter.question(state):
            ask(session, question)

    def _recap(self, seat: str) -> list[Event]:
        """What has happened since this seat last had the screen."""
        logged, told = self._seen[seat]
        grammar = self.match.game.grammar
        steps = (
            words
            for words in map(str.split, self.match.log.lines[logged:])
            if words[1:2] and words[1] in grammar.verbs
        )
        movers = list(
            dict.fromkeys(words[0].capitalize() for words in steps if grammar.verbs[words[1]].is_move)
        )
        who = listed(movers) if len(movers) <= MOST_NAMED else f"{len(movers)} pieces"
        return [*self.match.events[told:], *([Event(f"{who} moved.")] if movers else [])]

    def _post(self) -> str:
        """In a game by mail, write the turn that is due, and say where it is."""
        if not self.match.setup.mail.game:
            return ""
        from zombienightmare.core.match.mail import is_due
        from zombienightmare.files.mail import write_turn

        try:
            return (
                f"Send this file to the other player: {write_turn(self.match)}" if is_due(self.match) else ""
            )
        except GameError as error:
            return f"The turn could not be written; resume the game to try again. {error}"

    def _credit_campaign(self) -> str:
        if not self.match.setup.chapter:
            return ""
        from zombienightmare.files.campaigns import record

        try:
            record(self.match)
        except GameError as error:
            return f" The campaign is unchanged: {error}"
        return ""

    def _is_watched(self) -> bool:
        return self.is_on_top and isinstance(self.session.mode, Watching)

    def _hand_to_computer(self, level: str) -> None:
        self._seat, self.autopilot.busy = None, True
        self.session.modes = [Watching(self.session, self.autopilot.skip)]
        self.start(self.autopilot.play_step(level, self._hand_back))

    def _hand_back(self, fault: str) -> None:
        """Give the player the step that the computer could not finish."""
        if self.match.seat not in self.seats:
            self._covered = self.match.seat
        self._give_turn()
        self.session.say(f"{fault} Play this step yourself.")

    def _computer_is_busy(self) -> bool:
        """A guest's practice must not take the host's time."""
        if is_busy := self.practice and not self.host.is_owner:
            self.session.say("The host's computer does not help with demos.")
        return is_busy

    def finish_step(self) -> None:
        if self._computer_is_busy():
            return

        def go_ahead() -> None:
            self._has_played_on = True
            self._hand_to_computer(strongest_level(self.match))

        self.session.enter(
            Confirming(self.session, "Its moves cannot be undone.", "Let the computer finish", go_ahead)
        )

    def suggest(self) -> None:
        if self._computer_is_busy():
            return
        self.session.say("Thinking...", "plain")
        is_thinking, self._asked_at = self._asked_at is not None, self.session.keys_pressed
        if not is_thinking:
            self.start(self._offer_suggestion(self.match.copy()))

    async def _offer_suggestion(self, copy: Match[Any]) -> None:
        logged = len(copy.log)
        answer: Question | str
        try:
            answer = await think(partial(suggestion, copy))
        except BotFailed as failure:
            answer = str(failure)
        asked_at, self._asked_at = self._asked_at, None
        if (self.session.keys_pressed, len(self.match.log)) != (asked_at, logged):
            return  # Play has gone on without it.
        if isinstance(answer, str):
            self.session.say(answer)
        else:
            self.session.notice = ()
            self.session.select(answer.options[0].commands[0].actor or self.session.selected)
            ask(self.session, answer)
        self.redraw()

    def _from_menu(self, option: Option) -> None:
        self.session.leave()
        if option is SAVE:
            self.session.enter(Typing(self.session, "Save as: ", self._save_as))
        elif option is HELP:
            self.show_help()
        elif option is RULES:
            self.show_rules()
        elif option is PREFERENCES:
            self.host.show_preferences()
        elif option is LEAVE:
            self.host.leave_practice(self.match)
        elif option is TITLE:
            self.host.show_title()
        else:
            self.host.leave()

    def _save_as(self, name: str) -> None:
        new, taken = save_folder.named(name), save_folder.existing(name)
        path = taken or new

        def save() -> None:
            try:
                self.host.save_copy(self.match, path)
                self.session.say(f"Saved as {path.stem}.", "good")
            except GameError as error:
                self.session.say(str(error))

        def answer(option: Option) -> None:
            self.session.leave()
            if option.key == REPLACE.key:
                save()

        if taken:
            question = Question(f"That name is taken. Replace {taken.stem}?", [KEEP, REPLACE])
            self.session.enter(Choosing(self.session, question, answer))
        else:
            save()
