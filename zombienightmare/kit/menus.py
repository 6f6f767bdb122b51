"""Menus and targets, built from what the commands say of themselves: one question for each argument."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeAlias

from attrs import Attribute, evolve, frozen

from zombienightmare.core.board.grid import Direction, Square
from zombienightmare.core.rules.commands import takes_many
from zombienightmare.core.view.questions import MapQuestion, Option, Question, Target
from zombienightmare.core.words import listed, sentence
from zombienightmare.kit.actions import Action, PieceAction, whereabouts
from zombienightmare.kit.state import AnyPiece, S

Actions: TypeAlias = Sequence[Action[Any]]
Parameter: TypeAlias = "Attribute[Any]"

PROMPTS = {"square": "where", "squares": "where", "target": "whom", "direction": "which way"}


def label_of(value: object) -> str:
    if isinstance(value, tuple) and not isinstance(value, Square):
        return f"With {listed(map(label_of, value))}" if value else "Alone"
    return sentence(getattr(value, "label", None) or str(value))


def with_argument(command: Action[Any], parameter: Parameter, value: Any) -> Action[Any]:
    return evolve(command, **{parameter.name: value})


@frozen
class Menus(Generic[S]):
    state: S

    def entry(self, kind: type[PieceAction[S, Any]], piece: AnyPiece) -> Option:
        """An action as its menu shows it."""
        if not isinstance(piece, kind.performer):
            return Option(kind.label, refusal=f"Only a {kind.performer.__name__.lower()} can do that.")
        refusal = kind.why_not_at_all(self.state, piece)
        orders = [] if refusal else list(kind.candidates(self.state, piece))
        option = (
            self.narrow(kind.label, orders)
            if orders
            else Option(kind.label, refusal=refusal or kind.no_target)
        )
        return evolve(option, key=kind.key, topic=kind.verb)

    def narrow(self, label: str, commands: Actions, settled: int = 0) -> Option:
        """An option for commands that agree in their first `settled` arguments."""
        sample = commands[0]
        if all(command.why_not(self.state) for command in commands):
            return Option(label, refusal=sample.why_not(self.state))
        if self.is_settled(commands, sample.parameters()[settled:]):
            return self.final(label, sample)
        notes = self.hint(commands) if takes_many(sample.parameters()[settled]) else ()
        return Option(label, then=partial(self.ask, commands, settled), notes=notes, topic=sample.verb)

    def hint(self, commands: Actions) -> Sequence[str]:
        """While it is still open who joins in: how it stands with the fewest."""
        fewest = next(command for command in commands if not command.why_not(self.state))
        return [*fewest.preview(self.state).notes, "Others can join in"]

    def is_settled(self, commands: Actions, open_arguments: Sequence[Parameter]) -> bool:
        """Nobody is asked for an optional argument when there is nothing to choose."""
        is_optional = (takes_many(it) or getattr(commands[0], it.name) is None for it in open_arguments)
        return (len(commands) == 1 and all(is_optional)) or not open_arguments

    def final(self, label: str, command: Action[S]) -> Option:
        if refusal := command.why_not(self.state):
            return Option(label, refusal=refusal)
        aside, notes, marks = command.preview(self.state)
        warning = command.warning(self.state)
        return Option(
            label,
            (command,),
            key=command.key,
            aside=aside,
            notes=notes,
            warning=warning,
            marks=marks,
            topic=command.verb,
        )

    def ask(self, commands: Actions, settled: int = 0) -> Question:
        parameters = commands[0].parameters()
        groups: dict[object, list[Action[Any]]] = {}
        for command in commands:
            groups.setdefault(getattr(command, parameters[settled].name), []).append(command)
        later = parameters[settled + 1 :]
        if len(groups) == 1 and later and not takes_many(later[0]):
            return self.ask(commands, settled + 1)
        options = {
            value: self.narrow(group[0].without if value is None else label_of(value), group, settled + 1)
            for value, group in groups.items()
        }
        return self.question(commands[0], parameters[settled], options)

    def question(self, sample: Action[S], parameter: Parameter, options: dict[object, Option]) -> Question:
        name = parameter.name
        prompt = dict(sample.prompts).get(name) or f"{sample.label}: {PROMPTS.get(name, 'which')}?"
        squares = {
            value: self._square_of(parameter, value) for value, it in options.items() if not it.refusal
        }
        if not (squares and all(squares.values())):
            return Question(prompt, [self.menu_option(value, option) for value, option in options.items()])
        targets = [options[value].at(square) for value, square in squares.items() if square]
        if piece := self.state.piece(sample.actor or ""):
            targets.sort(key=partial(self.interest, piece))
        return MapQuestion(prompt, targets, why_not=partial(self._why_not, sample, parameter))

    def menu_option(self, value: object, option: Option) -> Option:
        return evolve(option, key=value[0] if isinstance(value, Direction) else getattr(value, "key", ""))

    def interest(self, piece: AnyPiece, target: Target) -> tuple[int, ...]:
        """The safe choices come before the rash, and the nearest of each first."""
        return bool(target.warning), piece.at.distance(target.square)

    def _square_of(self, parameter: Parameter, value: object) -> Square | None:
        if parameter.type is str:
            return whereabouts(self.state, str(value))
        return value if isinstance(value, Square) else None

    def _why_not(self, sample: Action[S], parameter: Parameter, square: Square) -> str:
        value: object = (square,) if takes_many(parameter) else square
        if parameter.type is str:
            if (other := self.state.occupant(square)) is None:
                return "Nobody is there."
            value = other.name
        return (
            with_argument(sample, parameter, value).why_not(self.state) or "That is not one of the targets."
        )
