"""`demo`: the rules demos, on the screen or as plain text."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from zombienightmare.cli.rules import print_wrapped
from zombienightmare.core.errors import GameError
from zombienightmare.core.match.match import Match
from zombienightmare.core.scenes.demo import frames
from zombienightmare.core.scenes.script import Scene, Unmet
from zombienightmare.core.words import printable
from zombienightmare.files.demos import all_demos, demos, find_demo
from zombienightmare.games import NAMES, find_game

LARGEST_WHOLE = 20  # squares each way; of a larger map, only the part around the pieces is printed
SURROUND = 3


def demo(arguments: Namespace) -> int:
    of_a_game = (arguments.name or "").lower() in NAMES
    game, name = (find_game(arguments.name), None) if of_a_game else (find_game(), arguments.name)
    chosen = demos(game) if of_a_game else all_demos()
    if arguments.list or (arguments.plain and not (name or arguments.all)):
        width = max(len(each.name) for each in chosen)
        for each in chosen:
            print(f"{each.name:<{width}} {each.title}")
        return 0
    if arguments.all and (name or not arguments.plain):
        raise GameError("--all goes with --plain, and with no demo's name")
    if arguments.all:
        return max([_print_demo(each.scene()) for each in chosen])
    scene = find_demo(name) if name else None
    if scene and arguments.plain:
        return _print_demo(scene)
    from zombienightmare.cli.launch import launch  # Plain text need not wait for Textual.
    from zombienightmare.tui.screens.demos import DemoListScreen, DemoScreen

    return launch(arguments, lambda app: app.open(DemoScreen(scene) if scene else DemoListScreen(game)))


def _print_demo(scene: Scene) -> int:
    print(printable(f"== {scene.title} =="))
    shown: list[str] = []
    story = frames(scene)
    for frame, following in zip(story, [*story[1:], None], strict=True):
        if frame.command:
            print(f"> {frame.command}")
        else:
            print()
            print_wrapped(frame.narration)
        for event in frame.events:
            print_wrapped(str(event), "    ", "  ")
        pause = following is None or not following.command
        if (pause or not shown) and (picture := list(_picture(frame.match))) != shown:
            print("", *picture, sep="\n")
            if not shown:
                print_wrapped(_key(frame.match, picture), "    ")
                print()
            shown = picture
    print()
    try:
        scene.check()
    except Unmet as failure:
        print(f"This scene does not hold: {failure}")
        return 1
    return 0


def _span(size: int, points: list[int]) -> range:
    if size <= LARGEST_WHOLE or not points:
        return range(size)
    return range(max(0, min(points) - SURROUND), min(size, max(points) + SURROUND + 1))


def _picture(match: Match[Any]) -> Iterator[str]:
    presenter = match.game.presenter
    pieces = presenter.pieces(match.state).values()
    boards = {
        name: presenter.board(match.state, floor, numbered=True)
        for floor, name in enumerate(presenter.floors)
    }
    for floor, (name, board) in enumerate(boards.items()):
        if not board or (floor and all(square.floor != floor for square in pieces)):
            continue
        across, down = (
            _span(len(board[0]), [it.x for it in pieces]),
            _span(len(board), [it.y for it in pieces]),
        )
        yield f"       {''.join(f'{x % 10} ' for x in across)} {name if all(boards.values()) else ''}".rstrip()
        yield from (f"    {y:>2} {''.join(board[y][x].ascii for x in across)}".rstrip() for y in down)


def _key(match: Match[Any], picture: list[str]) -> str:
    """Names what the first picture shows, for those who hear it and do not see it."""
    presenter = match.game.presenter
    places = [f"{name.capitalize()} at {square}" for name, square in presenter.pieces(match.state).items()]
    cells = {row[at : at + 2].strip() for row in picture[1:] for at in range(7, len(row), 2)}
    signs = [
        f"{sign} {meaning}"
        for cell, meaning in presenter.legend()
        if (sign := cell.ascii.strip()) in cells and not sign[0].isupper()
    ]
    return "; ".join([*places, *signs])
