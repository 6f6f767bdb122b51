"""`rules`: look a rule up."""

import shutil
import textwrap
from argparse import Namespace
from itertools import groupby

from zombienightmare.core.reference import Chart, Entry, search
from zombienightmare.core.words import quoted
from zombienightmare.files.demos import demo_of
from zombienightmare.games import find_game

WIDEST = 88
MOST_RELATED = 8


def print_wrapped(text: str, indent: str = "", hang: str = "") -> None:
    width = min(WIDEST, shutil.get_terminal_size().columns - 1)
    print(
        textwrap.fill(
            text,
            max(20, width),
            initial_indent=indent,
            subsequent_indent=indent + hang,
            break_on_hyphens=False,
        )
    )


def rules(arguments: Namespace) -> int:
    game, query = find_game(), " ".join(arguments.words)
    if not query.strip():
        print("Look any of these up with `zombienightmare rules WORDS`.")
        for group, entries in groupby(game.reference, key=lambda entry: entry.group):
            print(f"\n{group}")
            print_wrapped(", ".join(entry.name for entry in entries), "  ")
        return 0
    found = search(game.reference, query)
    if not found:
        print(f"Nothing in the rules matches {quoted(query)}. `zombienightmare rules` lists every entry.")
        return 1
    best, *related = found
    _print_entry(best)
    if demo := demo_of(game, best.name):
        print(f"\nSee it: zombienightmare demo {demo.name}")
    if related:
        print_wrapped(f"See also: {', '.join(entry.name for entry in related[:MOST_RELATED])}", hang="  ")
    return 0


def _print_entry(entry: Entry) -> None:
    print(f"{entry.title}\n{'-' * len(entry.title)}")
    for block in entry.spaced():
        if isinstance(block, Chart):
            print(*(f"  {row}" for row in block.aligned()), sep="\n")
        else:
            print_wrapped(block, hang="  " if block.startswith("- ") else "")
