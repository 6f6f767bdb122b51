"""The `rules` command, which looks a rule up."""

import shutil
import textwrap
from argparse import Namespace
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from zombienightmare.core.game import Game
from zombienightmare.core.view.reference import Article, Chart, mentions, named, search
from zombienightmare.core.words import listed, quoted
from zombienightmare.files.demos import demo_of
from zombienightmare.games import NAMES, all_games, find_game

WIDEST_LINE = 88
MOST_RELATED = 8


def print_wrapped(text: str, indent: str = "", hang: str = "") -> None:
    """Print a paragraph at the terminal's width. Lines after the first are further indented by `hang`."""
    width = min(WIDEST_LINE, shutil.get_terminal_size().columns - 1)
    wrapper = textwrap.TextWrapper(
        max(20, width), initial_indent=indent, subsequent_indent=indent + hang, break_on_hyphens=False
    )
    print(wrapper.fill(text))


def _game_and_query(words: Sequence[str]) -> tuple[Game[Any], str]:
    """Return the game to search and the words to find. If no game is named, it is the first that fits best."""
    if words and words[0].lower() in NAMES:
        return find_game(words[0]), " ".join(words[1:])
    query, default = " ".join(words), find_game()
    if mentions(default.reference, query):
        return default, query
    for finds in (named, mentions, search):  # The strictest search comes first.
        for game in all_games():
            if finds(game.reference, query):
                return game, query
    return default, query


def rules(arguments: Namespace) -> int:
    """Print the article that fits the words best, or list them all if there are no words."""
    game, query = _game_and_query(arguments.words)
    command = f"zombienightmare rules{'' if game is find_game() else f' {game.name}'}"
    if not query.strip():
        print(f"Look any of these up with `{command} WORDS`.")
        for group, articles in groupby(game.reference, key=lambda article: article.group):
            print(f"\n{group}")
            print_wrapped(", ".join(article.name for article in articles), "  ")
        other_games = [name for name in NAMES if name != game.name]
        print(f"\nFor another game, put its name first: {listed(other_games, 'or')}.")
        return 0
    found = search(game.reference, query)
    if not found:
        print(f"Nothing in the rules matches {quoted(query)}. `{command}` lists every entry.")
        return 1
    best, *related = found
    if game is not find_game():
        print(f"In {game.title}:\n")
    _print_article(best)
    if demo := demo_of(game, best.name):
        print(f"\nSee it: zombienightmare demo {demo.name}")
    if related:
        print_wrapped(f"See also: {', '.join(article.name for article in related[:MOST_RELATED])}", hang="  ")
    return 0


def _print_article(article: Article) -> None:
    print(f"{article.title}\n{'-' * len(article.title)}")
    for block in article.spaced():
        if isinstance(block, Chart):
            print(*(f"  {row}" for row in block.aligned()), sep="\n")
        else:
            print_wrapped(block, hang="  " if block.startswith("- ") else "")
