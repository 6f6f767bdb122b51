"""A game's rules as articles to look up. The screen, the command line and the docs all print these."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from attrs import evolve, field, frozen

from zombienightmare.core.view.search import Index
from zombienightmare.core.view.text import Shorthand, spoken
from zombienightmare.core.words import full_sentence, quoted, words_in

RULINGS = "Our rulings"  # This group of articles holds the rules that we decided ourselves.
WHAT_IS = re.compile(r"^(what is|what are|whats) (an? |the )?")
LINE_CHARACTERS, PASSAGE_LINES, ANSWER_LINES = 74, 8, 22  # A whole answer fits on a screen of 80 by 24.
MOST_PASSAGES = 3  # An answer has at most this many passages.
MOST_PASSAGE_ROWS = 7  # In an answer, a longer chart is cut to the rows that match the query.
# In a text, `{militia_turn}` stands for the value of that setup option, and `{7+movement_modifier}` for a sum.
OPTION = re.compile(r"\{(?:(\d+)\+)?([a-z_]+)\}")


def _as_strings(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    return [[str(cell) for cell in row] for row in rows]


@frozen
class Chart:
    """A table within an article."""

    headings: Sequence[str]
    rows: list[list[str]] = field(converter=_as_strings)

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
        """Yield the body as plain sentences for a screen reader. A chart's row becomes `heading: cell; ...`."""
        for block in self.body:
            if isinstance(block, str):
                yield spoken(block).removeprefix("- ").replace("`", "")
                continue
            for row in block.rows:
                cells = zip(block.headings, row, strict=True)
                parts = (f"{head}: {cell}" if head else cell for head, cell in cells if cell)
                yield full_sentence("; ".join(parts))

    @property
    def text(self) -> str:
        return " ".join(block if isinstance(block, str) else " ".join(block.aligned()) for block in self.body)

    @property
    def height(self) -> int:
        """About how many lines its title and body take on a narrow screen."""
        return 1 + sum(
            len(block) // LINE_CHARACTERS + 1 if isinstance(block, str) else len(block.rows) + 1
            for block in self.spaced()
        )

    def passages(self) -> Iterator["Article"]:
        """Split the article into passages of a few lines, for searching. Each is an `Article` with the same name."""
        runs: list[list[Block]] = [[]]  # Each run of blocks becomes a passage. The last one is being filled.
        for block in self.body:
            is_too_long = evolve(self, body=[*runs[-1], block]).height > PASSAGE_LINES
            # A `Shorthand` says how to give a command, so it stays with the text before it.
            if runs[-1] and is_too_long and not isinstance(block, Shorthand):
                runs.append([])
            runs[-1].append(block)
        whole_text = self.text.lower()
        for passage in (evolve(self, body=run) for run in runs):
            # An alias that the article mentions belongs only to the passages that mention it.
            own_text = passage.text.lower()
            aliases = [name for name in self.aliases if name in own_text or name not in whole_text]
            yield evolve(passage, aliases=aliases)

    def with_options(self, options: Any) -> "Article":
        """Return the article with each `{option}` replaced by its value, and each `{7+option}` by the sum."""

        def value(found: re.Match[str]) -> str:
            addend, name = found.groups()
            chosen = getattr(options, name)
            return str(int(addend) + chosen if addend else chosen)

        def filled(block: Block) -> Block:
            if isinstance(block, str) and OPTION.search(block):
                return OPTION.sub(value, block)
            return block

        return evolve(self, body=[*map(filled, self.body)])

    def narrowed(self, words: Sequence[str]) -> "Article":
        """Return a copy whose long charts keep only the rows that contain one of `words`, or all rows if none does."""

        def narrow(block: Block) -> Block:
            if isinstance(block, str) or len(block.rows) <= MOST_PASSAGE_ROWS:
                return block
            rows = [row for row in block.rows if set(words) & set(words_in(" ".join(row)))]
            return evolve(block, rows=rows or block.rows)

        return evolve(self, body=[*map(narrow, self.body)])


class Found(NamedTuple):
    """The result of searching the rules: the passages to show, and a note about the match."""

    passages: Sequence[Article]  # The best is first. Each has the name of the article that says more.
    note: str  # This says that nothing matches, or why the first passage may not be the answer.


class Reference(list[Article]):
    """A game's articles, with short answers to common questions and the words that its players use."""

    def __init__(self, articles: Iterable[Article], answers: str = "", synonyms: str = "") -> None:
        """Keep the articles, and parse the short `answers`. `synonyms` is in the form that `Index` describes.

        Blank lines separate the answers. The first line of each is `ARTICLE: Question? keywords`, and its text follows.
        """
        super().__init__(articles)
        self.synonyms = synonyms
        self.answers: list[Article] = []
        for entry in filter(None, answers.strip().split("\n\n")):
            heading, *text = entry.splitlines()
            name, question, keywords = re.split(r": |(?<=\?)", heading, maxsplit=2)
            self.answers.append(Article(name, question, [" ".join(text)], [keywords]))

    @cached_property
    def _passages(self) -> list[Article]:
        return [*self.answers, *(passage for whole in self for passage in whole.passages())]

    @cached_property
    def finder(self) -> Index:
        """The search index of the short answers, and of every passage of the articles."""
        texts = [(part.title, " ".join(part.aliases), part.text) for part in self._passages]
        return Index(texts, self.synonyms)

    def ask(self, query: str, options: Any) -> Found:
        """Find the best passages, with the setup options filled in. A query that names an article gets all of it."""
        hits = self.finder.search(query)
        # Take some spares, since a passage may be too long to fit.
        best_places = hits.places[: 2 * MOST_PASSAGES]
        passages = [self._passages[place].narrowed(hits.words) for place in best_places]
        subject = WHAT_IS.sub("", hits.query)  # "what is panic" asks for the article "panic".
        exact = named(self, query) or named(self, subject) or named(self, subject.removesuffix("s"))
        if exact:
            passages = [exact, *(passage for passage in passages if passage.title != exact.title)]
        shown: list[Article] = []
        for passage in passages:
            lines_needed = sum(part.height + 1 for part in (*shown, passage))
            has_room = lines_needed <= ANSWER_LINES and len(shown) < MOST_PASSAGES
            if not shown or has_room:  # The best passage is shown however long it is.
                shown.append(passage.with_options(options))
        if not shown:
            return Found((), f"Nothing in the rules matches {quoted(query)}. {hits.note}".strip())
        return Found(shown, "" if named(self, query) else hits.note)


def article(name: str, title: str, *body: Block, also: str = "") -> Article:
    """Make an article. `also` holds other names for it, separated by commas."""
    return Article(name, title, body, [alias.strip() for alias in also.split(",") if alias])


def rulings(subject: str, *points: str) -> Article:
    """Make an article that lists our own decisions on a subject that the rulebook leaves open."""
    body = ["Our decisions, not the designer's.", *(f"- {point}" for point in points)]
    return Article(f"rulings-{subject.replace(' ', '-')}", f"Rulings: {subject}", body)


def grouped(groups: Mapping[str, Iterable[Article]], answers: str = "", synonyms: str = "") -> Reference:
    """Make a `Reference` from articles listed under group headings. It takes `answers` and `synonyms` as given."""
    articles = (evolve(member, group=group) for group, members in groups.items() for member in members)
    return Reference(articles, answers, synonyms)


def named(articles: Sequence[Article], name: str) -> Article | None:
    """Find the article that has exactly this name, title or alias."""
    wanted = " ".join(words_in(name))
    by_name = (candidate for candidate in articles if candidate.names[0] == wanted)
    by_alias = (candidate for candidate in articles if wanted in candidate.names)
    return next(by_name, None) or next(by_alias, None)
