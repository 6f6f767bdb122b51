"""The sandbox's editor for a game whose state is a `BaseState`. Most of it follows from the legend and the fields."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import Any, get_args

from attrs import fields, fields_dict

from zombienightmare.core.board.grid import Square
from zombienightmare.core.editor import HUMANS, MAP, ZOMBIES, Data, Editor, Thing, Trait, by_word
from zombienightmare.core.view.text import Cell
from zombienightmare.core.words import sentence

OFFERED_NUMBERS = range(21)


class BoardEditor(Editor):
    """The default sandbox editor. It places pieces and terrain, and sets a piece's int, bool and enum fields."""

    zombies: Mapping[str, Data] = {"zombie": {}}  # This maps each kind of zombie to its field values.
    step_keys: Sequence[str] = ()  # These keys of the state or of a piece last only for a step.
    unlisted: Sequence[str] = ()  # These fields of a piece are internal to the rules, and cannot be set.

    def new_human(self, name: str) -> Data:
        """Return the field values that a newly placed human needs, apart from their square."""
        return {}

    def other_things(self) -> Iterator[Thing]:
        """Yield what can be placed besides pieces and terrain, such as objects."""
        yield from ()

    def sign(self, *words: str) -> Cell | None:
        """Find the cell that the map's legend explains with one of these words. An exact match is preferred."""
        legend = [(cell, meaning.lower()) for cell, meaning in self.game.presenter.legend()]
        exact = [cell for cell, meaning in legend if meaning in words]
        loose = [cell for word in words for cell, meaning in legend if word in meaning]
        return next(iter(exact + loose), None)

    def things(self) -> Sequence[Thing]:
        return self._things

    @cached_property
    def _things(self) -> Sequence[Thing]:
        """Everything that can be placed, in menu order: zombies, humans, other things, and then terrain."""
        legend: Mapping[str, str] = fields_dict(self.game.state_type)[MAP].type.legend  # type: ignore[union-attr]
        things = [
            Thing(sentence(kind), self.sign(kind), ZOMBIES, data) for kind, data in self.zombies.items()
        ]
        for name in self.game.cast:
            things.append(Thing(name.capitalize(), self.sign(name), HUMANS, self.new_human(name), name))
        things += self.other_things()
        for char, label in self.tiles(legend):
            things.append(Thing(sentence(label), self.sign(label.lower()), MAP, char))
        return things

    def tiles(self, legend: Mapping[str, str]) -> Sequence[tuple[str, str]]:
        """Return each character that can be painted, with its name."""
        return list(legend.items())

    def traits(self, data: Data, state: Any, square: Square) -> Sequence[Trait]:
        """List the fields that can be set on the piece in a square. An empty square has none."""
        if not (piece := state.occupant(square)):
            return []
        side = HUMANS if piece.name in state.humans else ZOMBIES
        traits = []
        for field in fields(type(piece)):
            if field.name not in (*self.step_keys, *self.unlisted) and (values := _values(field.type)):
                label, current = sentence(field.name.replace("_", " ")), getattr(piece, field.name)
                traits.append(Trait(label, (side, piece.name, field.name), by_word(values), current))
        return traits

    def restart_step(self, data: Data) -> None:
        """Drop the game's ending, and every key of the state or of a piece that lasts only for one side's step."""
        for table in (data, *data.get(HUMANS, {}).values(), *data.get(ZOMBIES, {}).values()):
            for key in ("end", *self.step_keys):
                table.pop(key, None)

    def tidy(self, data: Data) -> None:
        """Take each human who is on the board off the list of those who have died or escaped."""
        for name in data.get(HUMANS, ()):
            data.get("gone", {}).pop(name, None)


def forget_missing(data: Data, table: Data, *keys: str) -> None:
    """Remove each of `keys` from `table` if its value names a piece that is not in the position `data`."""
    for key in keys:
        if table.get(key) not in (*data.get(HUMANS, ()), *data.get(ZOMBIES, ())):
            table.pop(key, None)


def _values(kind: Any) -> Sequence[Any]:
    """Return the values that a field of this type can be set to, or none if they cannot be listed."""
    if kind is bool:
        return False, True
    if kind is int:
        return OFFERED_NUMBERS
    is_optional = type(None) in get_args(kind)  # The type has the form `X | None`.
    if is_optional and (values := _values(get_args(kind)[0])):
        return None, *values
    return list(kind) if isinstance(kind, type) and issubclass(kind, StrEnum) else ()
