"""Loading a map and playing it out, for the scripts and the tests."""

from typing import Any

from zombienightmare.core.match.bots import Computer
from zombienightmare.core.match.match import Match
from zombienightmare.files.document import Document
from zombienightmare.files.maps import Map, find_map, read_map


def load_map(name: str) -> Map:
    return read_map(Document.read(find_map(name)))


def play_out(match: Match[Any], most_commands: int) -> None:
    """Play a match between bots to its end, or give up after `most_commands`. A bot's fault is raised."""
    computer = Computer(match)
    for _ in range(most_commands):
        if (command := computer.command()) is None:
            return
        match.play(command)
