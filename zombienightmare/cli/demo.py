"""The `demo` command, which shows the rules demos on the screen or as plain text."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from zombienightmare.cli.rules import print_wrapped
from zombienightmare.core.errors import GameError
from zombienightmare.core.game import Game
from zombienightmare.core.match.match import Match
from zombienightmare.core.rules.events import Tone
from zombienightmare.core.scenes.demo import frames
from zombienightmare.core.scenes.script import Scene, Unmet
from zombienightmare.core.state import piece_squares
from zombienightmare.core.words import printable, quoted
from zombienightmare.files.demos import all_demos, demos, find_demo, search_demos
from zombienightmare.files.names import is_path
from zombienightmare.games import NAMES, all_games, find_game
from zombienightmare.play.sandbox import saved_scene_named

LARGEST_WHOLE_MAP = 20  # A map with more squares each way is printed only around the pieces.
MARGIN_SQUARES = 3
ROW_LABEL_WIDTH = 7  # In a picture, each row's number takes this many characters, and each square takes two.


def demo(arguments: Namespace) -> int:
    """List the demos, print them or open one, as the arguments ask."""
    words = arguments.words
    names_a_game = bool(words) and words[0].lower() in NAMES
    game = find_game(words[0]) if names_a_game else find_game()
    name = " ".join(words[1:] if names_a_game else words)
    available = demos(game) if names_a_game else all_demos()
    # Plain text has no list to choose from, so `--plain` with nothing to show lists the demos too.
    if arguments.list or (arguments.plain and not name and not arguments.all):
        width = max(len(entry.name) for entry in available)
        for entry in available:
            print(f"{entry.name:<{width}} {entry.title}")
        return 0
    if arguments.all and (name or not arguments.plain):
        raise GameError("--all goes with --plain, and with no demo's name")
    if arguments.all:
        return max([_print_demo(entry.scene()) for entry in available])
    path_or_name = str(saved_scene_named(" ".join(words)) or name)
    scene, part = _find(game, path_or_name) if path_or_name else (None, 1)
    part = arguments.part or part  # This is the number of the caption to open at.
    if scene and arguments.plain:
        return _print_demo(scene)
    from zombienightmare.cli.launch import launch  # Plain text need not wait for Textual.
    from zombienightmare.tui.screens.demos import DemoListScreen, DemoScreen

    return launch(arguments, lambda app: app.open(DemoScreen(scene, part) if scene else DemoListScreen(game)))


def _find(game: Game[Any], words: str) -> tuple[Scene, int]:
    """Return the scene with this name or path, or else the best match, and the number of the caption to open at."""
    names_a_file = is_path(words)
    if names_a_file or any(words.lower() == found.name for found in all_demos()):
        return find_demo(words), 1
    is_default_game = game is find_game()
    for searched in (game, *all_games()) if is_default_game else (game,):
        # Another game's demo is shown only if the words are exactly one of its topics, such as `witch`.
        found = search_demos(searched, words)
        if found and (searched is game or words.lower() in found[0].demo.topics):
            return found[0].demo.scene(), found[0].part
    raise GameError(
        f"no demo of {game.title} matches {quoted(words)}; `zombienightmare demo --list` names them all"
    )


def _print_demo(scene: Scene) -> int:
    """Print a scene's narration, commands, events and maps. Return 1 if its expectations fail, and otherwise 0."""
    print(printable(f"== {scene.title} =="))
    last_map: list[str] = []
    story = frames(scene)  # Each frame is either a command or a piece of narration.
    for before, frame, following in zip([story[0], *story[:-1]], story, [*story[1:], None], strict=True):
        if frame.command:
            print(f"> {frame.command}")
        else:
            print()
            print_wrapped(frame.narration)
        for event in frame.events:
            print_wrapped(str(event), "    ", "  ")
        if frame.command and not frame.actor:  # A command with no piece, such as `done`, may end the step.
            step = _step_title(frame.match)
            is_quiet = all(event.tone is Tone.HEADING for event in frame.events)
            if is_quiet or step != _step_title(before.match):
                print_wrapped(f"{'Nothing happens. ' if is_quiet else ''}Now: {step}.", "    ", "  ")
        # The map is drawn at the start, and after each run of commands that changes it.
        commands_end_here = following is None or not following.command
        is_first_map = not last_map
        if (commands_end_here or is_first_map) and (picture := list(_picture(frame.match))) != last_map:
            print("", *picture, sep="\n")
            if is_first_map:
                print_wrapped(_caption(frame.match, picture), "    ")
                print()
            last_map = picture
    print()
    try:
        scene.check()
    except Unmet as failure:
        print(f"This scene does not hold: {failure}")
        return 1
    return 0


def _step_title(match: Match[Any]) -> str:
    return printable(match.game.presenter.step_panel(match.state).title)


def _shown_range(size: int, points: list[int]) -> range:
    """Return the rows or columns to print: all of a small map's, or those around the pieces on a large one."""
    if size <= LARGEST_WHOLE_MAP or not points:
        return range(size)
    return range(max(0, min(points) - MARGIN_SQUARES), min(size, max(points) + MARGIN_SQUARES + 1))


def _picture(match: Match[Any]) -> Iterator[str]:
    """Yield the lines of an ASCII drawing of the ground floor, and of any other that has a piece on it."""
    presenter = match.game.presenter
    occupied = piece_squares(match.state).values()
    boards = {
        name: presenter.board(match.state, floor, numbered=True)
        for floor, name in enumerate(presenter.floors)
    }
    has_every_floor = all(boards.values())  # A floor that this map lacks has no rows.
    for floor, (name, board) in enumerate(boards.items()):
        if not board or (floor > 0 and all(square.floor != floor for square in occupied)):
            continue
        across = _shown_range(len(board[0]), [square.x for square in occupied])
        down = _shown_range(len(board), [square.y for square in occupied])
        column_numbers = "".join(f"{x % 10} " for x in across)
        yield f"{' ' * ROW_LABEL_WIDTH}{column_numbers} {name if has_every_floor else ''}".rstrip()
        yield from (f"    {y:>2} {''.join(board[y][x].ascii for x in across)}".rstrip() for y in down)


def _caption(match: Match[Any], picture: list[str]) -> str:
    """List where the pieces are and what each other sign in a picture means, for someone with a screen reader."""
    presenter = match.game.presenter
    places = [
        ", ".join(
            filter(None, [f"{name.capitalize()} at {at}", match.game.editor.posture(match.state, name)])
        )
        for name, at in piece_squares(match.state).items()
    ]
    # The picture's first line holds the column numbers. After a row's label, each square is two characters wide.
    signs_drawn = {row[x : x + 2].strip() for row in picture[1:] for x in range(ROW_LABEL_WIDTH, len(row), 2)}
    for at in piece_squares(match.state).values():  # The pieces have been named already.
        signs_drawn.discard(presenter.board(match.state, at.floor, numbered=True)[at.y][at.x].ascii.strip())
    signs = [
        f"{sign} {meaning}"
        for cell, meaning in presenter.legend()
        if (sign := cell.ascii.strip()) in signs_drawn
    ]
    return "; ".join([*places, *signs])
