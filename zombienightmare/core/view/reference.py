"""A game's rules as articles to look up. The screen, the command line and the docs all print these."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeAlias

from attrs import evolve, field, frozen

from zombienightmare.core.words import words_in

RULINGS = "Our rulings"  # the group for what is not the designer's
FILLER = frozenset({"a", "an", "the", "to", "of", "do", "does", "i", "how", "what", "is", "can", "in", "on"})


def _texts(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    return [[str(cell) for cell in row] for row in rows]


@frozen
class Chart:
    headings: Sequence[str]
    rows: list[list[str]] = field(converter=_texts)

    def aligned(self) -> list[str]:
        """The headings and then each row, in columns."""
        table = [self.headings, *self.rows]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]


Block: TypeAlias = str | Chart  # a paragraph, which is a bullet if it starts with "- "


@frozen
class Article:
    name: str
    title: str
    body: Sequence[Block]
    aliases: Sequence[str] = ()
    group: str = ""

    @property
    def names(self) -> list[str]:
        return [" ".join(words_in(name)) for name in (self.name, self.title, *self.aliases)]

    def spaced(self) -> Iterator[Block]:
        """The body, with an empty paragraph wherever a blank line belongs."""
        for before, block in zip([None, *self.body], self.body, strict=False):
            if before and not all(isinstance(it, str) and it.startswith("- ") for it in (before, block)):
                yield ""
            yield block

    @property
    def words(self) -> list[str]:
        return words_in(" ".join(it if isinstance(it, str) else " ".join(it.aligned()) for it in self.body))


def article(name: str, title: str, *body: Block, also: str = "") -> Article:
    """`also` holds other names for it, between commas."""
    return Article(name, title, body, [alias.strip() for alias in also.split(",") if alias])


def rulings(subject: str, *points: str) -> Article:
    body = ["Our decisions, not the designer's.", *(f"- {point}" for point in points)]
    return Article(f"rulings-{subject.replace(' ', '-')}", f"Rulings: {subject}", body)


def grouped(groups: Mapping[str, Iterable[Article]]) -> list[Article]:
    return [evolve(it, group=group) for group, articles in groups.items() for it in articles]


def named(articles: Sequence[Article], name: str) -> Article | None:
    wanted = " ".join(words_in(name))
    by_name = (it for it in articles if it.names[0] == wanted)
    return next(by_name, None) or next((it for it in articles if wanted in it.names), None)


def mentions(articles: Sequence[Article], query: str) -> bool:
    """Whether every word of it begins some word of theirs."""
    known = {word for it in articles for word in (*words_in(" ".join(it.names)), *it.words)}
    return all(any(word.startswith(stem) for word in known) for stem in set(words_in(query)[:12]) - FILLER)


def search(articles: Sequence[Article], query: str) -> list[Article]:
    """Best first. A word may be unfinished, or a near miss."""
    words = [word for word in words_in(query)[:12] if word not in FILLER] or words_in(query)[:1]
    if not words:
        return [] if query.strip() else list(articles)
    texts = [(it, words_in(" ".join(it.names)), it.words) for it in articles]
    in_names = {word for _, names, _ in texts for word in names}
    anywhere = in_names.union(*(body for _, _, body in texts))
    stems = [_corrected(word, in_names, anywhere) for word in words]
    exact = named(articles, query) or named(articles, " ".join(stems))

    def score(it: Article, names: list[str], body: list[str]) -> tuple[bool, int, float]:
        titled = [any(word.startswith(stem) for word in names) for stem in stems]
        counts = [sum(word.startswith(stem) for word in body) for stem in stems]
        found = sum(title or count > 0 for title, count in zip(titled, counts, strict=True))
        return it is exact, found, 10 * sum(titled) + sum(counts) / (1 + len(body) / 50)

    scored = sorted(((score(*text), text[0]) for text in texts), key=lambda it: it[0], reverse=True)
    most = max(found for (_, found, _), _ in scored)
    return [it for (is_exact, found, _), it in scored if is_exact or found == most > 0]


def _corrected(word: str, in_names: set[str], anywhere: set[str]) -> str:
    if word.removesuffix("s") in in_names and word not in in_names:
        return word.removesuffix("s")
    if any(known.startswith(word) for known in anywhere):
        return word
    near = get_close_matches(word, in_names, 1, 0.72) or get_close_matches(word, anywhere, 1, 0.8)
    return near[0] if near else word
