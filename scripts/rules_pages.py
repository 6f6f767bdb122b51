"""Write the rules pages in docs/ from the game's own reference."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from zombienightmare.core.reference import Chart, Entry
from zombienightmare.games import find_game

DOCS = Path(__file__).parent.parent / "docs"
RULINGS = "Our rulings"
NOTE = "<!-- Written by `make docs` from the game's reference: edit that, not this. -->"


def _entry(entry: Entry, level: int) -> Iterator[str]:
    yield f"\n{'#' * level} {entry.title}\n"
    for block in entry.spaced():
        if isinstance(block, Chart):
            rows = [block.headings, ["---"] * len(block.headings), *block.rows]
            yield from (f"| {' | '.join(row)} |" for row in rows)
        else:
            yield block


def _page(title: str, introduction: str, lines: Iterable[str]) -> str:
    return "\n".join([NOTE, f"# {title}\n", introduction, *lines, ""])


def pages() -> dict[Path, str]:
    game = find_game()
    rules, rulings = [], []
    for group, entries in groupby(game.reference, key=lambda entry: entry.group):
        if group == RULINGS:
            rulings += [line for entry in entries for line in _entry(entry, 2)]
        else:
            rules += [f"\n## {group}", *(line for entry in entries for line in _entry(entry, 3))]
    own_words = (
        f"{game.credit} These are its rules in our own words; the [rulings](rulings.md) fill its gaps."
    )
    gaps = "What we play where the designer's manual is silent, or contradicts itself."
    return {
        DOCS / "rules.md": _page(game.title, own_words, rules),
        DOCS / "rulings.md": _page(RULINGS, gaps, rulings),
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
