"""The bots of the last release, taken from git history, as opponents for today's."""

import json
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import tomli_w

from zombienightmare.core.match.log import read_line
from zombienightmare.core.match.match import Match
from zombienightmare.files.maps import known_maps

RELEASE = "8e8217a"
WORKER = Path(__file__).with_name("released_worker.py")


@contextmanager
def released_source() -> Iterator[Path]:
    """Unpack the release into a temporary folder, with today's maps in the form that it can read."""
    with tempfile.TemporaryDirectory() as name:
        archive = subprocess.run(
            ["git", "archive", RELEASE], cwd=WORKER.parent.parent, capture_output=True, check=True
        )
        subprocess.run(["tar", "-x", "-C", name], input=archive.stdout, check=True)
        (today := Path(name, "today")).mkdir()
        for path in known_maps().values():
            data = tomllib.loads(path.read_text(encoding="utf-8"))
            data.pop("places", None)
            (today / path.name).write_text(tomli_w.dumps(data), encoding="utf-8")
        yield Path(name)


class ReleasedBots:
    """Runs the release in a process of its own. The seed gives both processes the same dice."""

    def __init__(self, source: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", WORKER.read_text(encoding="utf-8")],
            cwd=source,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._told = 0

    def begin(self, map_name: str, match: Match, options: Mapping[str, object] = {}) -> None:
        self._send({"map": f"today/{map_name}.toml", "seed": match.setup.seed, "options": options})
        self._told = len(match.log)

    def play_step(self, match: Match, level: str) -> float:
        """Play the rest of a step as a level of the release would, and return the seconds that it took there."""
        self._send({"played": [read_line(line)[0] for line in match.log.lines[self._told :]], "level": level})
        answer = json.loads(self._process.stdout.readline())
        for line in answer["commands"]:
            match.play(*match.game.grammar.parse(line))
        self._told = len(match.log)
        return answer["seconds"]

    def _send(self, request: dict) -> None:
        print(json.dumps(request), file=self._process.stdin, flush=True)
