"""A game's rules as articles to look up. The screen, the command line and the docs all print these."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from operator import itemgetter
from typing import TypeAlias

from attrs import evolve, field, frozen

from zombienightmare.core.view.text import spoken
from zombienightmare.core.words import full_sentence, words_in

RULINGS = "Our rulings"  # This group of articles holds the rules that we decided ourselves.
FILLER = frozenset({"a", "an", "the", "to", "of", "do", "does", "i", "how", "what", "is", "can", "in", "on"})
MOST_QUERY_WORDS = 12


def _texts(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    return [[str(cell) for cell in row] for row in rows]


@frozen
class Chart:
    """A table within an article."""

    headings: Sequence[str]
    rows: list[list[str]] = field(converter=_texts)

    def aligned(self) -> list[str]:
        """Return the headings and then each row, padded into columns."""
        table = [self.headings, *self.rows]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]


Block: TypeAlias = str | Chart  # A string is a paragraph, or a bullet if it starts with "- ".


@frozen
class Article:
    """One topic of a game's rules, made of paragraphs and charts."""

    name: str
    title: str
    body: Sequence[Block]
    aliases: Sequence[str] = ()
    group: str = ""

    @cached_property
    def names(self) -> list[str]:
        """Everything that it can be looked up by, in lower case and with its own name first."""
        return [" ".join(words_in(name)) for name in (self.name, self.title, *self.aliases)]

    def spaced(self) -> Iterator[Block]:
        """Yield the body, with an empty paragraph wherever a blank line belongs."""
        for before, block in zip([None, *self.body], self.body, strict=False):
            are_bullets = all(isinstance(part, str) and part.startswith("- ") for part in (before, block))
            if before and not are_bullets:
                yield ""
            yield block

    def read_aloud(self) -> Iterator[str]:
        """Yield the body without its markup. In a chart, each cell comes after its heading."""
        for block in self.body:
            if isinstance(block, str):
                yield spoken(block).removeprefix("- ").replace("`", "")
                continue
            for row in block.rows:
                cells = zip(block.headings, row, strict=True)
                parts = (f"{head}: {cell}" if head else cell for head, cell in cells if cell)
                yield full_sentence("; ".join(parts))

    @property
    def words(self) -> list[str]:
        texts = (block if isinstance(block, str) else " ".join(block.aligned()) for block in self.body)
        return words_in(" ".join(texts))


def article(name: str, title: str, *body: Block, also: str = "") -> Article:
    """Make an article. `also` holds other names for it, separated by commas."""
    return Article(name, title, body, [alias.strip() for alias in also.split(",") if alias])


def rulings(subject: str, *points: str) -> Article:
    """Make an article that lists our own decisions on a subject that the rulebook leaves open."""
    body = ["Our decisions, not the designer's.", *(f"- {point}" for point in points)]
    return Article(f"rulings-{subject.replace(' ', '-')}", f"Rulings: {subject}", body)


def grouped(groups: Mapping[str, Iterable[Article]]) -> list[Article]:
    """Put groups of articles into one list, in which each article knows its group."""
    return [evolve(member, group=group) for group, members in groups.items() for member in members]


def named(articles: Sequence[Article], name: str) -> Article | None:
    """Find the article that has exactly this name, title or alias."""
    wanted = " ".join(words_in(name))
    by_name = (candidate for candidate in articles if candidate.names[0] == wanted)
    by_alias = (candidate for candidate in articles if wanted in candidate.names)
    return next(by_name, None) or next(by_alias, None)


def mentions(articles: Sequence[Article], query: str) -> bool:
    """Return whether every word of a query begins some word of the articles."""
    known = {
        word for candidate in articles for word in (*words_in(" ".join(candidate.names)), *candidate.words)
    }
    stems = set(words_in(query)[:MOST_QUERY_WORDS]) - FILLER
    return all(any(word.startswith(stem) for word in known) for stem in stems)


def search(articles: Sequence[Article], query: str) -> list[Article]:
    """Find the articles that match a query, the best first. A word may be unfinished or slightly misspelt."""
    words = [word for word in words_in(query)[:MOST_QUERY_WORDS] if word not in FILLER] or words_in(query)[:1]
    if not words:
        return [] if query.strip() else list(articles)
    texts = [(candidate, words_in(" ".join(candidate.names)), candidate.words) for candidate in articles]
    in_names = {word for _, names, _ in texts for word in names}
    anywhere = in_names.union(*(body for _, _, body in texts))
    stems = [_corrected(word, in_names, anywhere) for word in words]
    exact = named(articles, query) or named(articles, " ".join(stems))

    def score(candidate: Article, names: list[str], body: list[str]) -> tuple[bool, int, float]:
        """Rank by an exact name, then by how many words match, then by hits in names and hits for its length."""
        titled = [any(word.startswith(stem) for word in names) for stem in stems]
        counts = [sum(word.startswith(stem) for word in body) for stem in stems]
        found = sum(title or count > 0 for title, count in zip(titled, counts, strict=True))
        return candidate is exact, found, 10 * sum(titled) + sum(counts) / (1 + len(body) / 50)

    scored = sorted(((score(*text), text[0]) for text in texts), key=itemgetter(0), reverse=True)
    most = max(found for (_, found, _), _ in scored)
    return [candidate for (is_exact, found, _), candidate in scored if is_exact or found == most > 0]


def _corrected(word: str, in_names: set[str], anywhere: set[str]) -> str:
    """Return the known word that was most likely meant, preferring the words of titles."""
    if word.removesuffix("s") in in_names and word not in in_names:
        return word.removesuffix("s")
    if any(known.startswith(word) for known in anywhere):
        return word
    near = get_close_matches(word, in_names, cutoff=0.72) or get_close_matches(word, anywhere, cutoff=0.8)
    return near[0] if near else word
