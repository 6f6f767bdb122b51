"""Ranking short texts against a question in a player's own words, with SQLite's full-text search."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from zombienightmare.core.view.english import COMMON_SYNONYMS, FILLER
from zombienightmare.core.words import listed, quoted, words_in

MOST_QUERY_WORDS, LONGEST_PHRASE = 24, 3
SHORTEST_GUESS = 4  # A shorter word is too like too many others to be taken for a slip.
LEAST_LIKENESS = 0.79
COMMON_SHARE = (
    0.1  # A word that is in more of the texts than this, such as "zombie", is no subject by itself.
)
SYNONYM_WEIGHT, PAIR_WEIGHT, FILLER_WEIGHT = 0.85, 0.25, 0.2
RANKED = "SELECT rowid, -bm25(texts, 4, 2.5, 1) FROM texts WHERE texts MATCH ?"
TABLES = """
CREATE VIRTUAL TABLE texts USING fts5(title, keywords, body, tokenize=porter);
CREATE VIRTUAL TABLE scratch USING fts5(word, tokenize=porter);
CREATE VIRTUAL TABLE stems USING fts5vocab(scratch, instance);
"""


class Hits(NamedTuple):
    """The places of the texts that match, the best first."""

    places: Sequence[int] = ()
    words: Sequence[str] = ()  # These are the words that were looked for, with their synonyms.
    note: str = ""  # This says why the first text may not be the answer.
    query: str = ""  # This is the query with its slips put right.
    is_doubtful: bool = False  # The first text lacks much of what was asked for.


def _words(text: str) -> list[str]:
    return words_in(text.replace("'", "").replace("\u2019", ""))


class Index:
    """Texts to search, each with a title, hidden keywords and a body.

    Each line of `synonyms` has the form `militia, rescue: army, national guard`, with the players' words last.
    """

    def __init__(self, texts: Sequence[tuple[str, str, str]], synonyms: str = "") -> None:
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.executescript(TABLES)
        rows = [(place, *(part.replace("'", "") for part in text)) for place, text in enumerate(texts)]
        self._database.executemany(
            "INSERT INTO texts (rowid, title, keywords, body) VALUES (?, ?, ?, ?)", rows
        )
        self._database.commit()
        self._size, self._scores = len(texts), lru_cache(maxsize=512)(self._score)
        table = [row.split(":") for row in f"{COMMON_SYNONYMS}\n{synonyms}".splitlines() if row.strip()]
        phrases = [(_words(phrase), ours) for ours, theirs in table for phrase in theirs.split(",")]
        stems = iter(self._stems([word for phrase, _ in phrases for word in phrase]))
        self._meanings: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for phrase, ours in phrases:
            self._meanings[tuple(next(stems) for _ in phrase)] += map(str.strip, ours.split(","))
        self._uses = Counter(_words(" ".join(part for text in texts for part in text)))
        self._uses.update(phrase[0] for phrase, _ in phrases if len(phrase) == 1)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word, _ in self._uses.most_common():
            self._by_initial[word[0]].append(word)
        self._guess = lru_cache(maxsize=64)(self._find_guess)

    def _stems(self, words: Sequence[str]) -> list[str]:
        self._database.execute("INSERT INTO scratch VALUES (?)", [" ".join(words)])
        stems = [stem for (stem,) in self._database.execute("SELECT term FROM stems ORDER BY offset")]
        self._database.rollback()
        return stems

    def _score(self, match: str) -> dict[int, float]:
        return dict(self._database.execute(RANKED, [match]))

    def _find_guess(self, word: str, is_last: bool) -> str:
        """Return the known word of which this is the start, if it ends the query, or else a misspelling."""
        known = self._by_initial.get(word[0], [])
        longer = [other for other in known if is_last and other.startswith(word) and other not in FILLER]
        longer = sorted((other for other in longer if longer[0].startswith(other)), key=len)
        alike = [other for other in known if abs(len(other) - len(word)) <= 1 and len(word) >= SHORTEST_GUESS]
        shuffled = [other for other in alike if sorted(other) == sorted(word)]
        near = get_close_matches(word, alike, 1, LEAST_LIKENESS) if not (longer or shuffled) else []
        return next(iter(longer or shuffled or near), word)

    def _ideas(self, words: Sequence[str]) -> Iterator[list[str]]:
        """Yield each word or phrase that carries meaning, followed by our own words for it."""
        stems, start = self._stems(words), 0
        while start < len(words):
            ends = range(min(len(words), start + LONGEST_PHRASE), start + 1, -1)
            end = next((end for end in ends if tuple(stems[start:end]) in self._meanings), start + 1)
            if (phrase := " ".join(words[start:end])) not in FILLER:
                yield [phrase, *self._meanings.get(tuple(stems[start:end]), ())]
            start = end

    def _score_idea(self, idea: Sequence[str]) -> dict[int, float]:
        best: dict[int, float] = {}
        for phrase in idea:
            weight = 1 if phrase == idea[0] else SYNONYM_WEIGHT
            for place, score in self._scores(f'"{phrase}"').items():
                best[place] = max(best.get(place, 0), weight * score)
        return best

    def search(self, query: str) -> Hits:
        """Rank the texts. A word may be slightly misspelt, and the last may be unfinished."""
        typed = _words(query)[:MOST_QUERY_WORDS]
        strange = {idea[0] for idea in self._ideas(typed) if not self._score_idea(idea)}
        guesses = {word: self._guess(word, word == typed[-1]) for word in typed if word in strange}
        words = [guesses.get(word, word) for word in typed]
        ideas = {idea[0]: idea for idea in self._ideas(words)}
        scored = {name: scores for name, idea in ideas.items() if (scores := self._score_idea(idea))}
        unknown = [name for name in ideas if name not in scored]
        subjects = [
            name for name, scores in scored.items() if len(scores) <= max(3, COMMON_SHARE * self._size)
        ]
        doubt = f"The rules never mention {listed(map(quoted, unknown[:3]), 'or')}." if unknown else ""
        if not scored or (unknown and not subjects and len(unknown) >= len(scored)):
            return Hits(note=doubt if ideas.keys() - unknown else "")
        totals, matched = self._totals(words, [ideas[name] for name in scored], list(scored.values()))
        places = sorted(totals, key=lambda place: -totals[place] * matched[place] ** 0.7)
        if not doubt and 2 * matched[places[0]] <= len(scored):
            doubt = "No rule speaks of all that together."
        read = [f"{quoted(word)} as {quoted(guess)}" for word, guess in guesses.items() if guess != word]
        note = f"{doubt} These are the nearest." if doubt else f"Reading {listed(read)}." if read else ""
        return Hits(
            places, [phrase for name in scored for phrase in ideas[name]], note, " ".join(words), bool(doubt)
        )

    def rank(self, text: str) -> list[int]:
        """Return the places of the texts that share any words with this one, the most alike first."""
        words = _words(text)[:MOST_QUERY_WORDS]
        ideas = list({idea[0]: idea for idea in self._ideas(words)}.values())
        totals, _ = self._totals(words, ideas, [*map(self._score_idea, ideas)])
        return sorted(totals, key=lambda place: -totals[place])

    def _totals(
        self, words: Sequence[str], ideas: Sequence[Sequence[str]], scored: Sequence[dict[int, float]]
    ) -> tuple[dict[int, float], Counter[int]]:
        """Return each text's score, and how many of the ideas it has."""
        totals: dict[int, float] = defaultdict(float)
        for scores in scored:
            for place, score in scores.items():
                totals[place] += score
        # Words that stay together count for more, and "how far" or "who" tells two titles on one subject apart.
        extras = [
            *((f'NEAR("{a[-1]}" "{b[-1]}", 2)', PAIR_WEIGHT) for a, b in pairwise(ideas)),
            *((f'title: "{word}"', FILLER_WEIGHT) for word in FILLER.intersection(words)),
        ]
        for match, weight in sorted(extras):
            for place, score in self._scores(match).items():
                if place in totals:
                    totals[place] += weight * score
        return totals, Counter(place for scores in scored for place in scores)
