"""Menus and targets, built from what the actions say of themselves, with one question for each argument."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeAlias

from attrs import Attribute, evolve, frozen

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.rules.commands import takes_many
from zombienightmare.core.state import AnyPiece, S
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import listed, sentence
from zombienightmare.kit.actions import Action, PieceAction, whereabouts

Actions: TypeAlias = Sequence[Action[Any]]
Parameter: TypeAlias = "Attribute[Any]"

PROMPTS = {"square": "where", "squares": "where", "target": "whom", "direction": "which way"}


def label_of(value: object) -> str:
    """Return the menu label for an argument's value. A tuple of helpers gives `With Ann and Ted`, or `Alone`."""
    if isinstance(value, tuple) and not isinstance(value, Square):
        return f"With {listed(map(label_of, value))}" if value else "Alone"
    return sentence(getattr(value, "label", None) or str(value))


def with_argument(action: Action[Any], parameter: Parameter, value: Any) -> Action[Any]:
    """Return a copy of an action with one argument changed."""
    return evolve(action, **{parameter.name: value})


@frozen
class Menus(Generic[S]):
    """Turns actions into options and questions for one state. A game may subclass it to ask differently."""

    state: S

    def entry(self, kind: type[PieceAction[S, Any]], piece: AnyPiece) -> Option:
        """Return the entry of a piece's action menu for one kind of action."""
        if not isinstance(piece, kind.performer):
            return Option(kind.label, refusal=f"Only a {kind.performer.__name__.lower()} can do that.")
        refusal = kind.why_not_at_all(self.state, piece)
        actions = [] if refusal else list(kind.candidates(self.state, piece))
        if_no_actions = Option(kind.label, refusal=refusal or kind.no_target)
        option = self.narrow(kind.label, actions) if actions else if_no_actions
        return evolve(option, key=kind.key, topic=kind.verb)

    def narrow(self, label: str, actions: Actions, settled: int = 0) -> Option:
        """Return one menu option for several actions of one kind that agree in their first `settled` arguments.

        The option is refused if no action is legal. Otherwise it plays the only action, or asks for the next argument.
        """
        sample = actions[0]
        if all(action.why_not(self.state) for action in actions):
            return Option(label, refusal=sample.why_not(self.state))
        if self.is_settled(actions, sample.parameters()[settled:]):
            return self.final(label, sample)
        asks_for_list = takes_many(sample.parameters()[settled])  # An example is the pieces that join in.
        notes = self.hint(actions) if asks_for_list else ()
        return Option(label, then=partial(self.ask, actions, settled), notes=notes, topic=sample.verb)

    def hint(self, actions: Actions) -> Sequence[str]:
        """Return the notes for an action that other pieces may join, with the odds of its first legal form."""
        first_legal = next(action for action in actions if not action.why_not(self.state))
        return [*first_legal.preview(self.state).notes, "Others can join in"]

    def is_settled(self, actions: Actions, open_arguments: Sequence[Parameter]) -> bool:
        """Return whether there is nothing to ask: no argument is open, or the only action needs none chosen."""
        if not open_arguments:
            return True
        return len(actions) == 1 and all(
            takes_many(parameter) or getattr(actions[0], parameter.name) is None  # It is a list, or left out.
            for parameter in open_arguments
        )

    def final(self, label: str, action: Action[S]) -> Option:
        """Return the option that plays one action, with its odds and warning, or else its refusal."""
        if refusal := action.why_not(self.state):
            return Option(label, refusal=refusal)
        aside, notes, marks = action.preview(self.state)
        warning = action.warning(self.state)
        return Option(
            label,
            (action,),
            key=action.key,
            aside=aside,
            notes=notes,
            warning=warning,
            marks=marks,
            topic=action.verb,
        )

    def ask(self, actions: Actions, settled: int = 0) -> Question:
        """Ask for the next argument of actions that agree in their first `settled` arguments."""
        parameters = actions[0].parameters()
        by_value: dict[object, list[Action[Any]]] = {}
        for action in actions:
            by_value.setdefault(getattr(action, parameters[settled].name), []).append(action)
        later = parameters[settled + 1 :]
        if len(by_value) == 1 and later and not takes_many(later[0]):
            return self.ask(actions, settled + 1)  # With only one value to choose, skip to the next argument.
        options = {}
        for value, group in by_value.items():
            label = group[0].without if value is None else label_of(value)  # `without` may be "No weapon".
            options[value] = self.narrow(label, group, settled + 1)
        return self.question(actions[0], parameters[settled], options)

    def question(self, sample: Action[S], parameter: Parameter, options: dict[object, Option]) -> Question:
        """Return the question that picks an argument's value: on the map if each has a square, or else a menu."""
        name = parameter.name
        prompt = dict(sample.prompts).get(name) or f"{sample.label}: {PROMPTS.get(name, 'which')}?"
        allowed = [value for value, option in options.items() if not option.refusal]
        squares = {value: self._square_of(parameter, value) for value in allowed}
        can_pick_on_map = squares and all(squares.values())
        if not can_pick_on_map:
            return Question(prompt, [self.menu_option(value, option) for value, option in options.items()])
        targets = [options[value].at(square) for value, square in squares.items() if square]
        if piece := self.state.piece(sample.actor or ""):
            targets.sort(key=partial(self.interest, piece))
        return MapQuestion(prompt, targets, why_not=partial(self._why_not_square, sample, parameter))

    def menu_option(self, value: object, option: Option) -> Option:
        """Return an option with the menu key for its value: a direction's initial, or the value's own `key`, if any."""
        if isinstance(value, Direction):
            return evolve(option, key=value[0])  # This is its initial, such as "n".
        return evolve(option, key=getattr(value, "key", ""))

    def interest(self, piece: AnyPiece, target: Target) -> tuple[int, ...]:
        """Return a key that sorts safe targets before risky ones, and then the likeliest and the nearest first."""
        appeal = sum(action.appeal(self.state) for action in target.commands if isinstance(action, Action))
        return bool(target.warning), -appeal, piece.at.distance(target.square)

    def _square_of(self, parameter: Parameter, value: object) -> Square | None:
        """Return the square to point at for an argument's value, or None if the value is no square or piece."""
        if parameter.type is str:  # An argument of this type is a piece's name.
            return whereabouts(self.state, str(value))
        return value if isinstance(value, Square) else None

    def _why_not_square(self, sample: Action[S], parameter: Parameter, square: Square) -> str:
        """Say why a square, or the piece on it, cannot be the value of this argument of the `sample` action."""
        value: object = (square,) if takes_many(parameter) else square
        if parameter.type is str:
            if (other := self.state.occupant(square)) is None:
                return "Nobody is there."
            value = other.name
        refusal = with_argument(sample, parameter, value).why_not(self.state)
        return refusal or "That is not one of the targets."
