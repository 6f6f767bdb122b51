"""The record of a match: one line for each command, with the dice that it rolled."""

from collections.abc import Sequence

from attrs import define, field

from zombienightmare.core.commands import Command
from zombienightmare.core.dice import Face

OPENING = "start"  # the first line, which holds the rolls that set the game up


@define
class Log:
    """Lines read `jack move e | panic 7, flames 3`. They are worded only when asked for."""

    _lines: list[str] = field(factory=list)
    _unworded: list[tuple[Command | str, Sequence[tuple[str, Face]]]] = field(factory=list, init=False)

    def __len__(self) -> int:
        return len(self._lines) + len(self._unworded)

    def add(self, command: Command | str, rolls: Sequence[tuple[str, Face]]) -> None:
        self._unworded.append((command, rolls))

    def cut(self, length: int) -> None:
        del self.lines[length:]

    @property
    def lines(self) -> list[str]:
        for command, rolls in self._unworded:
            dice = ", ".join(f"{name} {face}" for name, face in rolls)
            self._lines.append(f"{command} | {dice}" if dice else str(command))
        self._unworded.clear()
        return self._lines
