"""A position to play with: its edits and their undo, trying it out, and the files that it can become."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from attrs import define, evolve, frozen

from zombienightmare.core.editor import Data, Finding
from zombienightmare.core.errors import Invalid, Refused
from zombienightmare.core.game import Game
from zombienightmare.core.match.log import read_line
from zombienightmare.core.match.match import Match
from zombienightmare.core.match.setup import Setup, new_seed
from zombienightmare.core.rules.dice import Dice, Die, Face
from zombienightmare.core.scenes.script import Unmet
from zombienightmare.core.words import printable, sentence
from zombienightmare.files import folders, maps, save_folder, scenes
from zombienightmare.files.conversion import structure, unstructure
from zombienightmare.files.document import Document
from zombienightmare.files.names import for_shell, is_path
from zombienightmare.files.saves import read_save
from zombienightmare.files.writing import toml_text, write_text
from zombienightmare.games import NAMES, find_game

SCENE, MAP = "scene", "map"
MOST_UNDOS = 1000


@frozen
class Script:
    """The commands that were played from a position, one a line, with the dice and seed that reproduce them."""

    text: str = ""
    dice: dict[str, list[Face]] | None = None
    seed: int = 1


class Version(NamedTuple):
    """One entry in the sandbox's undo history: a position, and the script that was last played from it."""

    data: Data
    script: Script = Script()


@define
class LoadedDice(Dice):
    """Dice whose next check can be forced to succeed (`wish` is True) or fail (False), if any roll would do that."""

    wish: bool | None = None

    def roll(self, die: Die, passes: Callable[[int], bool] | None = None) -> int:
        if passes and self.wish is not None:
            faces = [face for face in die.faces if passes(face) == self.wish]
            self.wish = None
            if faces:  # Put one of them first among the fixed rolls, which are used before any random one.
                self.fixed.setdefault(die.name, []).insert(0, faces[self._draw(len(faces))])
        return super().roll(die)


class Sandbox:
    """Holds a position that the game accepts. An edit makes a new one, or is refused and changes nothing.

    `data` is the position as plain tables, as in a file. A trial is a match that is played from it. A scene is a
    file with a position and a script of commands to play from it, and a map is a file to start games on.
    """

    def __init__(self, game: Game[Any], version: Version, title: str = "", terrain: Any = None) -> None:
        self.game, self.editor, self.title = game, game.editor, title
        self.about = ""  # This description is written into a saved map.
        self.topics: list[str] = []  # These are written into a saved scene.
        self.paths: dict[str, Path] = {}  # For `SCENE` and `MAP`, this is the file last read or saved.
        self._undo_stack: list[Version] = []
        self._redo_stack: list[Version] = []
        self.version = self._saved = version  # Any version but `_saved` counts as unsaved work.
        self.match = self._start(version, terrain)

    @classmethod
    def copy_of(cls, game: Game[Any], seen_state: Any) -> "Sandbox":
        """Return a sandbox with a copy of a state from a game. `seen_state` must have its secrets blanked out."""
        data = _data_of(game, seen_state)
        game.editor.replace_secrets(data)
        # Most games have one class for positions and states. Their terrain is reused, with its cached distances.
        can_reuse = game.position_type is game.state_type and data[MAP] == unstructure(seen_state.map)
        return cls(game, Version(data), terrain=seen_state.map if can_reuse else None)

    @classmethod
    def new(cls, game: Game[Any]) -> "Sandbox":
        starter = game.editor.starter()
        return cls(game, Version(starter)) if starter else cls.on_map(maps.choose_map(game))

    @classmethod
    def named(cls, name: str | None) -> "Sandbox":
        """Open whatever a name on the command line stands for: a game, a map or a file."""
        if not name or name.lower() in NAMES:  # These are the games' names.
            return cls.new(find_game(name) if name else find_game())
        generated = maps.generated_maps(find_game())
        if name.lower() in generated:
            return cls.on_map(maps.choose_map(find_game(), name, new_seed()))
        if name.lower() not in maps.known_maps() and (path := scenes.own_scene(name)):
            return cls.from_file(path)
        return cls.from_file(maps.find_map(name, other_names=[*generated, *NAMES]))

    @classmethod
    def on_map(cls, chosen: maps.Map) -> "Sandbox":
        """Return a sandbox that holds the opening position of a game on a map."""
        game, position = chosen.game, chosen.position
        # Fillibree County's maps come with their pieces. The other games, which have no separate class for a
        # position, place theirs as they begin. Any fixed seed will do for that.
        if game.position_type is game.state_type:
            position = game.begin(position, Dice(1), fresh=True).state
        data = deepcopy(unstructure(position))
        game.editor.restart_step(data)
        sandbox = cls(game, Version(data), chosen.title)
        sandbox.about = chosen.about
        return sandbox

    @classmethod
    def from_file(cls, path: Path) -> "Sandbox":
        """Open a map, a scene with its script, or a save as an onlooker sees it."""
        document = Document.read(path)
        if document.kind == MAP:
            sandbox = cls.on_map(maps.read_map(document, is_known_good=True))
        elif document.kind == "save":
            match = read_save(document)
            return cls.copy_of(match.game, match.game.seen_by(match.state, None))
        else:
            scene = scenes.read_scene(document)
            data = deepcopy(unstructure(scene.setup.position))
            scene.game.editor.restart_step(data)
            script = Script(document.data.get("script", ""), scene.setup.fixed_dice, scene.setup.seed)
            # If going back to the start of the step has changed the position, the script no longer fits it.
            script_fits = structure(data, scene.game.position_type) == scene.setup.position
            sandbox = cls(scene.game, Version(data, script if script_fits else Script()), scene.title)
            sandbox.topics = list(scene.topics)
        if path.parent != folders.shipped_maps():
            sandbox.paths[document.kind] = path
        return sandbox

    @property
    def data(self) -> Data:
        return self.version.data

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def is_unsaved(self) -> bool:
        return self.version != self._saved

    def _start(self, version: Version, terrain: Any = None) -> Match[Any]:
        """Start a match on a version's position, or raise `Refused` if it is invalid. `terrain` is a map to reuse."""
        try:
            position = structure(version.data, self.game.position_type)
            position = evolve(position, map=terrain) if terrain else position
            return Match.start(self.game, Setup(position, seed=1, fresh=False))
        except Invalid as error:
            raise Refused(_reason(error)) from None

    def _show(self, version: Version) -> None:
        """Make a version the current one without changing the undo history, or raise `Refused` if it is invalid."""
        # Terrain that has not changed is used again, with the distances that it has worked out.
        terrain = self.match.setup.position.map if version.data[MAP] == self.data[MAP] else None
        self.match, self.version = self._start(version, terrain), version

    def replace(self, version: Version) -> None:
        """Make a version the current one as an edit that can be undone, or raise `Refused` if it is invalid."""
        if version != (before := self.version):
            self._show(version)
            self._undo_stack, self._redo_stack = [*self._undo_stack[-MOST_UNDOS:], before], []

    @contextmanager
    def editing(self) -> Iterator[Data]:
        """Yield a copy of the position to change, and then adopt it or raise `Refused`."""
        data = deepcopy(self.data)
        try:
            yield data
        except Invalid as error:
            raise Refused(_reason(error)) from None
        if data != self.data:
            self.editor.tidy(data)
            self.replace(Version(data))

    def undo(self) -> None:
        self._undo_or_redo(self._undo_stack, self._redo_stack, "undo")

    def redo(self) -> None:
        self._undo_or_redo(self._redo_stack, self._undo_stack, "redo")

    def _undo_or_redo(self, take_from: list[Version], add_to: list[Version], verb: str) -> None:
        if not take_from:
            raise Refused(f"There is nothing to {verb}.")
        add_to.append(self.version)
        self._show(take_from.pop())

    def trial(self) -> Match[Any]:
        """Start a match to try the position out, with new dice that can be loaded. It never enters the record."""
        match = Match.start(self.game, evolve(self.match.setup, seed=new_seed()))
        match.dice = LoadedDice(match.dice.seed, match.dice.drawn)
        return match

    def keep_script(self, trial: Match[Any]) -> None:
        """Store a trial's commands and rolls as the position's script, if any command was played."""
        commands: list[str] = []
        dice: dict[str, list[Face]] = {}
        for command, rolls in map(read_line, trial.log.lines):
            commands.append(f"{command}\n")
            for name, faces in rolls.items():
                dice.setdefault(name, []).extend(faces)
        if played := commands[1:]:  # The log's first line is the setup.
            self.replace(Version(self.data, Script("".join(played), dice)))

    def go_on_from(self, trial: Match[Any]) -> None:
        """Make the state that a trial has reached the position to edit."""
        self.replace(Version(_data_of(self.game, trial.state)))

    def findings(self) -> list[Finding]:
        """List the problems that `zombienightmare check` would report if the position were saved as a map."""
        return list(self.editor.findings(self._map_position()))

    def _map_position(self) -> Any:
        """Return the position with only the parts that a map file holds."""
        kept = {key: part for key, part in self.data.items() if key in self.editor.map_keys}
        return structure(kept, self.game.position_type)

    def save_scene(self, path: Path, caption: str) -> None:
        """Write the position and its script as a scene titled `caption`. Raise `Refused` if the script fails."""
        script, caption = self.version.script, printable(" ".join(caption.split()))
        narration = f"say {caption}\n" if caption and not script.text.lstrip().startswith("say") else ""
        header = {"kind": SCENE, "format": scenes.FORMAT, "game": self.game.name}
        header |= {"title": caption or path.stem, "seed": script.seed, "script": narration + script.text}
        header |= {"topics": self.topics} if self.topics else {}
        position = unstructure(self.match.setup.position)
        text = toml_text({**header, **position, **({"dice": script.dice} if script.dice else {})})
        try:
            scenes.read_scene(Document.parse(path, text)).check()
        except Unmet as failure:
            raise Refused(f"Not saved, because the script does not hold: {failure}") from None
        self._write(SCENE, path, text)
        self.title, self._saved = caption or self.title, self.version

    def save_map(self, path: Path) -> None:
        """Write the position as a map file, or raise `GameError` if it would not be a valid map."""
        from zombienightmare.files.map_text import map_text  # Its library is slow to import.

        title = self.title if path == self.paths.get(MAP) and self.title else sentence(path.stem)
        text = map_text(maps.Map(self.game, title, self.about, self._map_position()), "Made in the sandbox.")
        maps.read_map(Document.parse(path, text))  # This refuses a map that could not be read back.
        self._write(MAP, path, text)
        # A map has no script, and in some games no pieces, so those are still to be saved.
        piece_keys = self.data.keys() & {"humans", "zombies"}
        map_holds_pieces = all(key in self.editor.map_keys for key in piece_keys)
        if map_holds_pieces:
            self._saved = Version(self.data)

    def how_to_use(self, kind: str) -> str:
        """Give the command that shows the scene, or plays the map, that was last saved."""
        path = self.paths[kind]
        found_by_name = (
            saved_scene_named(path.stem) if kind == SCENE else maps.known_maps().get(path.stem.lower())
        )
        # The short name is given only if it leads to this very file.
        name = for_shell(path.stem if found_by_name == path else str(path.absolute()))
        if kind == SCENE:
            return f"To show it: zombienightmare demo {name}"
        return f"To play it: zombienightmare play {self.game.name} --map {name}"

    def _write(self, kind: str, path: Path, text: str) -> None:
        write_text(path, text)
        self.paths[kind] = path


def place_for(kind: str, name: str) -> Path:
    """Return the file for what the player has typed: a path, or a name in their own folder of scenes or maps."""
    name = name.strip()
    if printable(name) != name:
        raise Invalid("a file's name has only printable characters")
    if is_path(name):
        try:
            return Path(name if name.lower().endswith(".toml") else f"{name}.toml").expanduser()
        except RuntimeError:
            raise Invalid("there is no such home folder") from None
    path = save_folder.named(name, folders.own_maps() if kind == MAP else folders.own_scenes())
    existing_map = maps.known_maps().get(path.stem.lower()) if kind == MAP else None
    if existing_map and existing_map.parent == folders.shipped_maps():
        raise Invalid("a map that comes with the game has that name; choose another")
    return existing_map or path


def saved_scene_named(words: str) -> Path | None:
    """Return the user's own scene that `zombienightmare demo WORDS` would show, or None. Built-in names come first."""
    from zombienightmare.files.demos import all_demos  # A sandbox opens sooner without the search.

    path = scenes.own_scene(words)
    return path if path and words.lower() not in (*NAMES, *(demo.name for demo in all_demos())) else None


def _data_of(game: Game[Any], state: Any) -> Data:
    """Turn a state into a position that can be edited, leaving out whatever was half done in its step."""
    data: Data = deepcopy(unstructure(game.editor.position_of(state)))
    game.editor.restart_step(data)
    game.editor.tidy(data)
    return data


def _reason(error: Invalid) -> str:
    """Word a complaint about a file's key as a sentence. One that starts with its verb gets the key as a subject."""
    text = str(error)
    key = error.key.rstrip(".").rpartition(".")[2].replace("_", " ")  # This is the dotted key's last part.
    if text.startswith(("is ", "must ", "would ", "cannot ", "holds ")):
        text = f"{key} {text}"
    elif text.startswith("there ") and key.isalpha():
        text = f"{key}: {text}"
    return f"{sentence(text)}."
