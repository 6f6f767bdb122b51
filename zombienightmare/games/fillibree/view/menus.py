"""Fillibree County's menus, where they differ from those of the other games."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from attrs import evolve

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.rules.commands import takes_many
from zombienightmare.core.state import AnyPiece
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import listed, sentence
from zombienightmare.games.fillibree.actions.items import Throw
from zombienightmare.games.fillibree.charts.items import Item
from zombienightmare.games.fillibree.rules.throwing import WORST_BLAST
from zombienightmare.games.fillibree.state import State, Step, places
from zombienightmare.games.fillibree.state.pieces import Human
from zombienightmare.games.fillibree.view import wording
from zombienightmare.kit import menus
from zombienightmare.kit.actions import Action, PieceAction
from zombienightmare.kit.menus import Actions, Parameter, label_of, with_argument

FAR = 10**6


def is_human_to_move(state: State, piece: object) -> bool:
    """Return whether it is the humans' step, and a piece is a human who moves in it. An insane human does not."""
    return isinstance(piece, Human) and state.step is state.step_of(piece) is Step.HUMANS


class Menus(menus.Menus[State]):
    """Builds menus that ask for an action's arguments one by one, and that describe each object."""

    def is_settled(self, actions: Actions, open_arguments: Sequence[Parameter]) -> bool:
        """Return whether there is nothing left to ask. Unlike in the other games, no argument here is optional."""
        return not open_arguments

    def hint(self, actions: Actions) -> Sequence[str]:
        """Return no notes. The base class says "Others can join in", but no action here takes a list of helpers."""
        return ()

    def ask(self, actions: Actions, settled: int = 0) -> Question:
        """Ask for the next argument of some actions, whose first `settled` arguments are already chosen."""
        parameter, *later = actions[0].parameters()[settled:]
        if isinstance(throw := actions[0], Throw) and throw.item is Item.MOLOTOV and not later:
            return self._ask_where_to_throw(throw)
        if takes_many(parameter):
            return self._ask_more(actions, parameter, ())
        if later and len({getattr(command, parameter.name) for command in actions}) == 1:
            return self.ask(actions, settled + 1)  # This argument has only one possible value.
        return super().ask(actions, settled)

    def _ask_where_to_throw(self, throw: Throw) -> Question:
        """Ask where a lit bottle is to go. The zombies in range are suggested, the thickest crowd first."""
        state, start = self.state, throw.piece(self.state).at

        def aimed_at(square: Square) -> Option:
            return self.final(f"At the {places.name(state, square)}", evolve(throw, square=square))

        def rank(square: Square) -> tuple[bool, int]:
            """Sort squares whose blast could hit a human last, and otherwise those with the most zombies first."""
            on_floor = (piece for piece in state.pieces() if piece.at.floor == square.floor)
            gaps = [(isinstance(piece, Human), piece.at.distance(square)) for piece in on_floor]
            is_risky = any(is_human and gap <= WORST_BLAST for is_human, gap in gaps)
            return is_risky, -sum(gap <= 1 and not is_human for is_human, gap in gaps)

        zombies = state.zombies.values()
        in_range = [zombie.at for zombie in zombies if not evolve(throw, square=zombie.at).why_not(state)]
        targets = [Target("", square=square) for square in sorted(in_range, key=rank)]
        return MapQuestion("Throw it where?", targets, start=None if targets else start, anywhere=aimed_at)

    def _ask_more(self, singles: Actions, parameter: Parameter, picked: tuple[object, ...]) -> Question:
        """Ask for one more value of an argument that takes several, or offer to stop at those picked.

        `singles` has one action for each value that the argument can take. A question's `enough` is the offer to stop.
        """

        def action_with(*values: object) -> Action[Any]:
            return with_argument(singles[0], parameter, values)

        values = [getattr(action, parameter.name)[0] for action in singles]
        options = {}
        for value in values:
            option = self.final(label_of(value), action_with(*picked, value))
            can_add_another = any(
                not action_with(*picked, value, more).why_not(self.state) for more in values
            )
            if can_add_another:
                ask_again = partial(self._ask_more, singles, parameter, (*picked, value))
                option = Option(option.label, then=ask_again)
            options[value] = option
        question = self.question(singles[0], parameter, options)
        if not picked:
            return evolve(question, enough=None)
        enough = self.final(f"Only {listed(map(label_of, picked))}", action_with(*picked))
        return evolve(question, enough=evolve(enough, key="."))

    def for_friend(self, kind: type[PieceAction[State, Any]], piece: AnyPiece, friend: AnyPiece) -> Option:
        """Return the menu entry for a piece to do one kind of action to a friend, or a refusal if it cannot."""
        entry = self.entry(kind, piece)
        if entry.refusal:
            return entry
        aimed = [
            action for action in kind.candidates(self.state, piece) if action.aim(self.state) == friend.at
        ]
        if not aimed:
            return Option(kind.label, refusal=f"{friend} has no need of that.", topic=kind.verb)
        return evolve(self.narrow(kind.label, aimed, settled=1), topic=kind.verb)

    def narrow(self, label: str, actions: Actions, settled: int = 0) -> Option:
        """Return the base class's option for some actions, but label a risen human by name and not by zombie number."""
        return super().narrow(str(self.state.zombies.get(label.lower(), label)), actions, settled)

    def menu_option(self, value: object, option: Option) -> Option:
        """Adapt the option for one value of an argument: clear its key, and add a help topic and any item's traits."""
        traits = wording.item_traits(value) if isinstance(value, Item) else []
        notes = [*option.notes, sentence(", ".join(traits))] if traits else option.notes
        topic = option.topic if isinstance(value, Direction) else str(value)
        return evolve(option, key="", notes=notes, topic=topic)

    def interest(self, piece: AnyPiece, target: Target) -> tuple[int, ...]:
        """Return a key that sorts targets with enemies first, then those with no warning, then the nearest."""
        other = self.state.occupant(target.square) or self.state.standing(target.square.other_floor())
        is_enemy = other is not None and self.state.step_of(other) is not self.state.step
        distance = piece.at.distance(target.square) or FAR  # The piece's own square comes last.
        return not is_enemy, bool(target.warning), distance
