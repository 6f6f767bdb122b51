"""Write the rules pages in docs/ from the game's own reference."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from zombienightmare.core.game import Game
from zombienightmare.core.view.reference import RULINGS, Article, Chart
from zombienightmare.games import all_games

DOCS = Path(__file__).parent.parent / "docs"
NOTE = "<!-- Written by `make docs` from the game's reference: edit that, not this. -->"


def _article(article: Article, level: int) -> Iterator[str]:
    """Yield the Markdown lines of an article, under a heading of the given level."""
    yield f"\n{'#' * level} {article.title}\n"
    for block in article.spaced():
        if isinstance(block, Chart):
            rows = [block.headings, ["---"] * len(block.headings), *block.rows]
            yield from (f"| {' | '.join(row)} |" for row in rows)
        else:
            yield block


def _page(title: str, introduction: str, lines: Iterable[str]) -> str:
    return "\n".join([NOTE, f"# {title}\n", introduction, *lines, ""])


def _grouped(articles: Iterable[Article]) -> Iterator[str]:
    for group, members in groupby(articles, key=lambda article: article.group):
        yield f"\n## {group}"
        yield from (line for article in members for line in _article(article, 3))


def _filled(game: Game[Any]) -> list[Article]:
    return [article.with_options(game.options_type()) for article in game.reference]


def pages() -> dict[Path, str]:
    """Return the text of each page by its path. The default game's rulings have a page of their own."""
    game, *others = all_games()
    rules = _grouped(article for article in _filled(game) if article.group != RULINGS)
    rulings = (line for article in _filled(game) if article.group == RULINGS for line in _article(article, 2))
    own_words = "These are its rules in our own words"
    gaps = "What we play where the designer's manual is silent, or contradicts itself."
    found = {
        DOCS / "rules.md": _page(
            game.title, f"{game.credit} {own_words}; the [rulings](rulings.md) fill its gaps.", rules
        ),
        DOCS / "rulings.md": _page(RULINGS, gaps, rulings),
    }
    for game in others:
        picture = f"![A game of {game.title}](../screenshots/{game.name}.png)"
        about = f"{game.credit} {own_words}; the [rulings](#our-rulings) say which of them are ours."
        found[DOCS / f"{game.name}.md"] = _page(game.title, f"{picture}\n\n{about}", _grouped(_filled(game)))
    return found


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
