"""The record of a match: one line for each command, with the dice that it rolled."""

from collections.abc import Sequence

from attrs import define, field

from zombienightmare.core.rules.commands import Command
from zombienightmare.core.rules.dice import Face

OPENING = "start"  # The log's first line holds the rolls that set the game up.


@define
class Log:
    """The commands of a match and their dice, in lines such as `jack move e | panic 7, flames 3`.

    A line is put into words only when it is asked for, which keeps simulations fast.
    """

    _lines: list[str] = field(factory=list)
    loaded: int = field(default=0, eq=False)  # This many lines came from a file.
    # Another version of the game played some of those lines.
    is_from_other_version: bool = field(default=False, eq=False)
    # These commands and their rolls come after `_lines`, and have not been put into words yet.
    _unformatted: list[tuple[Command | str, Sequence[tuple[str, Face]]]] = field(factory=list, init=False)
    # This holds how many lines `text` has joined so far, and the result.
    _text_cache: tuple[int, str] = field(default=(0, ""), init=False, eq=False)

    def __len__(self) -> int:
        return len(self._lines) + len(self._unformatted)

    def add(self, command: Command | str, rolls: Sequence[tuple[str, Face]]) -> None:
        self._unformatted.append((command, rolls))

    @property
    def last_rolled(self) -> bool:
        """Whether the last command rolled any dice."""
        return "|" in self.lines[-1]  # Only a line with dice has this separator.

    def cut(self, length: int) -> None:
        """Keep only the first `length` lines, which must include the opening line."""
        del self.lines[length:]
        line_count, text = self._text_cache
        if (surplus := line_count - length) > 0:  # Cut the same lines off the cached text.
            kept_text = text.rsplit("\n", surplus + 1)[0]  # The extra split is for the text's final newline.
            self._text_cache = length, kept_text + "\n"

    @property
    def text(self) -> str:
        """The whole log as one text. Only new lines are joined, so saving costs no more as the game goes on."""
        line_count, text = self._text_cache
        text += "".join(f"{line}\n" for line in self.lines[line_count:])
        self._text_cache = len(self), text
        return text

    @property
    def lines(self) -> list[str]:
        """The log's own list of lines. Reading it first formats any commands that were added since the last read."""
        for command, rolls in self._unformatted:
            dice = ", ".join(f"{name} {face}" for name, face in rolls)
            self._lines.append(f"{command} | {dice}" if dice else str(command))
        self._unformatted.clear()
        return self._lines


def read_line(line: str) -> tuple[str, dict[str, list[Face]]]:
    """Split a line of the log into its command and its rolls, by the name of the die."""
    command, _, dice = line.partition("|")
    rolls: dict[str, list[Face]] = {}
    for roll in filter(str.strip, dice.split(",")):
        name, _, face = roll.strip().partition(" ")
        is_number = face.isascii() and face.isdigit() and len(face) <= 2  # No roll has more digits.
        rolls.setdefault(name, []).append(int(face) if is_number else face)
    return command.strip(), rolls
