"""The `rules` command, which looks a rule up."""

import shutil
import textwrap
from argparse import Namespace
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from zombienightmare.core.game import Game
from zombienightmare.core.view.reference import Article, Chart, named
from zombienightmare.core.words import listed
from zombienightmare.files.demos import moment_of
from zombienightmare.games import NAMES, all_games, find_game

WIDEST_LINE = 88
MOST_LINES = 23  # The shell's prompt takes the last of 24.


def print_wrapped(text: str, indent: str = "", hang: str = "") -> None:
    print("\n".join(_wrapped(text, indent, hang)))


def _wrapped(text: str, indent: str = "", hang: str = "") -> list[str]:
    """Wrap a paragraph at the terminal's width. Lines after the first are further indented by `hang`."""
    width = min(WIDEST_LINE, shutil.get_terminal_size().columns - 1)
    wrapper = textwrap.TextWrapper(
        max(20, width), initial_indent=indent, subsequent_indent=indent + hang, break_on_hyphens=False
    )
    return wrapper.wrap(text)


def _game_and_query(words: Sequence[str]) -> tuple[Game[Any], str]:
    """Return the game whose rules to search, and the query.

    The first word may name the game. Otherwise the default game is searched, unless it has no good answer and
    the query is the name of another game's article.
    """
    if words and words[0].lower() in NAMES:
        return find_game(words[0]), " ".join(words[1:])
    query, default = " ".join(words), find_game()
    if named(default.reference, query) or not query:
        return default, query
    hits = default.reference.finder.search(query)
    if hits.places and not hits.note:  # A note would say why the best hit may not be the answer.
        return default, query
    return next((game for game in all_games() if named(game.reference, query)), default), query


def rules(arguments: Namespace) -> int:
    """Print the rules that best match the query, or list all articles if there is none. Return 1 if nothing matches."""
    game, query = _game_and_query(arguments.words)
    is_default_game = game is find_game()
    command = "zombienightmare rules" if is_default_game else f"zombienightmare rules {game.name}"
    if not query.strip():
        print(f"Look any of these up with `{command} WORDS`.")
        for group, articles in groupby(game.reference, key=lambda article: article.group):
            print(f"\n{group}")
            print_wrapped(", ".join(article.name for article in articles), "  ")
        other_games = [name for name in NAMES if name != game.name]
        print(f"\nFor another game, put its name first: {listed(other_games, 'or')}.")
        return 0
    found = game.reference.ask(query, game.options_type())
    if not found.passages:
        print_wrapped(f"{found.note} `{command}` lists every entry.")
        return 1
    best, *others = found.passages
    game_prefix = "" if is_default_game else f"In {game.title}: "
    lines = _wrapped(f"{game_prefix}{found.note}".strip())
    lines += _article_lines(best)
    links = []
    whole_article = named(game.reference, best.name) or best
    is_excerpt = best.title != whole_article.title or len(best.body) < len(whole_article.body)
    if is_excerpt:
        links.append(f"More: {command} {best.name}")
    if moment := moment_of(game, best, query):  # This is the part of a demo that shows the rule.
        part = f" --part {moment.part}" if moment.part > 1 else ""
        links.append(f"See it: zombienightmare demo {moment.demo.name}{part}")
    for other in others:  # Add each further passage that still fits on one screen.
        more = ["", *_article_lines(other)]
        if len(lines) + len(more) + len(links) < MOST_LINES:
            lines += more
    print(*lines, *([""] if links else []), *links, sep="\n")
    return 0


def _article_lines(article: Article) -> list[str]:
    lines = [article.title, "-" * len(article.title)]
    for block in article.spaced():
        if isinstance(block, Chart):
            lines += [f"  {row}" for row in block.aligned()]
        else:
            lines += _wrapped(block, hang="  " if block.startswith("- ") else "") or [""]
    return lines
