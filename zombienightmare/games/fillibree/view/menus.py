"""Menus and targets, built from what the actions say of themselves: one question for each argument."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

from attrs import Attribute, evolve, frozen

from zombienightmare.core.commands import takes_many
from zombienightmare.core.grid import Direction, Square
from zombienightmare.core.view import Option, Question
from zombienightmare.core.words import listed, percent, sentence
from zombienightmare.games.fillibree.actions.base import Order
from zombienightmare.games.fillibree.items import Item
from zombienightmare.games.fillibree.pieces import Piece
from zombienightmare.games.fillibree.state import State
from zombienightmare.games.fillibree.view import wording

Orders: TypeAlias = Sequence[Order[Any]]

FAR = 10**6
PROMPTS = {
    "square": "where",
    "squares": "where",
    "to": "to where",
    "target": "whom",
    "direction": "which way",
}


def _label(value: object) -> str:
    return sentence(getattr(value, "label", None) or str(value))


def _with(order: Order[Any], parameter: "Attribute[Any]", value: Any) -> Order[Any]:
    return evolve(order, **{parameter.name: value})


@frozen
class Menus:
    state: State
    piece: Piece

    def entry(self, kind: type[Order[Any]]) -> Option:
        """An action as its menu shows it."""
        refusal = kind.barred(self.state, self.piece)
        orders = [] if refusal else list(kind.candidates(self.state, self.piece))
        option = (
            self.narrow(kind.label, orders)
            if orders
            else Option(kind.label, refusal=refusal or kind.no_target)
        )
        return evolve(option, key=kind.key, topic=kind.verb)

    def narrow(self, label: str, orders: Orders, settled: int = 0) -> Option:
        """An option for orders that agree in their first `settled` arguments."""
        sample = orders[0]
        if all(order.objection(self.state, self.piece) for order in orders):
            return Option(label, refusal=sample.objection(self.state, self.piece))
        if settled == len(sample.parameters()):
            return self.final(label, sample)
        return Option(label, then=partial(self._ask, orders, settled))

    def final(self, label: str, order: Order[Any]) -> Option:
        if refusal := order.refusal(self.state):
            return Option(label, refusal=refusal)
        check = order.check(self.state, self.piece)
        return Option(
            label,
            (order,),
            key=order.key,
            aside=percent(check.chance) if check else "",
            notes=[wording.odds(check)] if check else [],
            warning=order.danger(self.state, self.piece),
            topic=order.verb,
        )

    def _ask(self, orders: Orders, settled: int) -> Question:
        parameters = orders[0].parameters()
        parameter = parameters[settled]
        if takes_many(parameter):
            return self._ask_more(orders, parameter, ())
        groups: dict[object, list[Order[Any]]] = {}
        for order in orders:
            groups.setdefault(getattr(order, parameter.name), []).append(order)
        if len(groups) == 1 and settled + 1 < len(parameters):
            return self._ask(orders, settled + 1)
        options = {value: self.narrow(_label(value), group, settled + 1) for value, group in groups.items()}
        return self._question(orders[0], parameter, options)

    def _ask_more(self, singles: Orders, parameter: "Attribute[Any]", picked: tuple[object, ...]) -> Question:
        """For an argument that takes several values: one more, or stop at those picked."""

        def order_with(*values: object) -> Order[Any]:
            return _with(singles[0], parameter, values)

        values = [getattr(order, parameter.name)[0] for order in singles]
        options = {}
        for value in values:
            option = self.final(_label(value), order_with(*picked, value))
            if not all(order_with(*picked, value, more).refusal(self.state) for more in values):
                option = Option(
                    option.label, then=partial(self._ask_more, singles, parameter, (*picked, value))
                )
            options[value] = option
        enough = self.final(f"Only {listed(map(_label, picked))}", order_with(*picked)) if picked else None
        return evolve(
            self._question(singles[0], parameter, options), enough=enough and evolve(enough, key=".")
        )

    def _question(
        self, sample: Order[Any], parameter: "Attribute[Any]", options: dict[object, Option]
    ) -> Question:
        first = next(iter(options))
        names_a_piece = parameter.type is str
        asks = "to whom" if names_a_piece and parameter.name == "to" else PROMPTS.get(parameter.name, "which")
        prompt = f"{sample.label}: {asks}?"
        if not (names_a_piece or isinstance(first, Square)):
            return Question(prompt, [self._menu_option(value, option) for value, option in options.items()])
        targets = [
            evolve(it, square=self._square_of(value)) for value, it in options.items() if not it.refusal
        ]
        targets.sort(key=self._interest)
        return Question(prompt, targets, on_map=True, why_not=partial(self._why_not, sample, parameter))

    def _menu_option(self, value: object, option: Option) -> Option:
        traits = wording.item_traits(value) if isinstance(value, Item) else []
        notes = [*option.notes, sentence(", ".join(traits))] if traits else option.notes
        topic = option.topic if isinstance(value, Direction) else str(value)
        return evolve(option, key="", notes=notes, topic=topic)

    def _square_of(self, value: object) -> Square:
        if isinstance(value, Square):
            return value
        return next(piece.at for piece in self.state.pieces() if piece.name == value)

    def _interest(self, target: Option) -> tuple[bool, bool, int]:
        """Enemies come first, the safe choices before the rash, and the nearest of each."""
        assert target.square
        other = self.state.occupant(target.square) or self.state.standing(target.square.other_floor())
        enemy = other is not None and self.state.step_of(other) is not self.state.step
        return not enemy, bool(target.warning), self.piece.at.distance(target.square) or FAR

    def _why_not(self, sample: Order[Any], parameter: "Attribute[Any]", square: Square) -> str:
        value: object = (square,) if takes_many(parameter) else square
        if parameter.type is str:
            if (other := self.state.occupant(square)) is None:
                return "Nobody is there."
            value = other.name
        return _with(sample, parameter, value).refusal(self.state) or "That is not one of the targets."
