"""Ranking short texts against a question in a player's own words, with SQLite's full-text search."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from zombienightmare.core.view.english import COMMON_SYNONYMS, FILLER
from zombienightmare.core.words import listed, quoted, words_in

MOST_QUERY_WORDS, LONGEST_PHRASE = 24, 3
SHORTEST_GUESS = 4  # A shorter word is too like too many others to be taken for a slip.
# A word shorter than this may only lack a letter or have two swapped, or "boat" would be read as "bat".
SHORTEST_FREE_GUESS = 6
LEAST_LIKENESS = 0.79
# A word that is in more texts than both of these, such as "zombie", is no subject by itself.
COMMON_SHARE, COMMON_COUNT = 0.1, 18
SYNONYM_WEIGHT, PAIR_WEIGHT, FILLER_WEIGHT = 0.85, 0.25, 0.3
TITLE_WEIGHT = 0.35
LEAST_SHARE = 0.15  # A text that scores less than this share of the best is left out.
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


def _any_of(phrases: Sequence[str]) -> str:
    return " OR ".join(f'"{phrase}"' for phrase in phrases)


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
        self._title_sizes = [max(2, len(set(_words(title)) - FILLER)) for title, _, _ in texts]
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
        if len(word) < SHORTEST_FREE_GUESS:
            alike = [other for other in alike if len(other) > len(word)]
        near = get_close_matches(word, alike, 3, LEAST_LIKENESS) if not (longer or shuffled) else []
        return next(iter(longer or shuffled or sorted(near, key=known.index)), word)

    def _ideas(self, words: Sequence[str]) -> Iterator[list[str]]:
        """Yield each word or phrase that carries meaning, followed by our own words for it."""
        stems, start = self._stems(words), 0
        while start < len(words):
            ends = range(min(len(words), start + LONGEST_PHRASE), start + 1, -1)
            end = next((end for end in ends if tuple(stems[start:end]) in self._meanings), start + 1)
            if (phrase := " ".join(words[start:end])) not in FILLER:
                yield list(dict.fromkeys([phrase, *self._meanings.get(tuple(stems[start:end]), ())]))
            start = end

    def _score_idea(self, idea: Sequence[str]) -> dict[int, float]:
        """Score the texts that have an idea. It is as telling as all its words together are rare."""
        by_phrase = [self._scores(f'"{phrase}"') for phrase in idea]
        rarity = self._rarity(len(set().union(*by_phrase)))
        best: dict[int, float] = {}
        for scores in by_phrase:
            own = self._rarity(len(scores))
            weight = sqrt(own * rarity) if scores is by_phrase[0] else rarity * SYNONYM_WEIGHT
            # This undoes SQLite's measure of rarity, by which a word in half of the texts counts for nothing.
            weight /= max(1e-6, log((self._size - len(scores) + 0.5) / (len(scores) + 0.5)))
            for place, score in scores.items():
                best[place] = max(best.get(place, 0), weight * score)
        return best

    def _rarity(self, count: int) -> float:
        return log(1 + self._size / (count + 1))

    def search(self, query: str) -> Hits:
        """Rank the texts. A word may be slightly misspelt, and the last may be unfinished."""
        typed = _words(query)[:MOST_QUERY_WORDS]
        strange = {idea[0] for idea in self._ideas(typed) if not self._score_idea(idea)}
        guesses = {word: self._guess(word, word == typed[-1]) for word in typed if word in strange}
        words = [guesses.get(word, word) for word in typed]
        ideas = {idea[0]: idea for idea in self._ideas(words)}
        if words and not ideas:
            # A question that has only begun, such as "how do I", finds the titles that begin as it does.
            return Hits(list(self._scores(f'title: ^"{" ".join(words)}"*')), query=" ".join(words))
        scored = {name: scores for name, idea in ideas.items() if (scores := self._score_idea(idea))}
        unknown = [name for name in ideas if name not in scored]
        common = max(COMMON_COUNT, COMMON_SHARE * self._size)
        subjects = [name for name, scores in scored.items() if len(scores) <= common]
        doubt = f"The rules never mention {listed(map(quoted, unknown[:3]), 'or')}." if unknown else ""
        if not scored or (len(unknown) >= len(scored) and not set(subjects) - set(guesses.values())):
            return Hits(note=doubt if scored else "")
        totals = self._totals(words, [ideas[name] for name in scored], list(scored.values()))
        least = LEAST_SHARE * max(totals.values())
        places = sorted(
            (place for place in totals if totals[place] >= least), key=lambda place: -totals[place]
        )
        lacking = [name for name in subjects if places[0] not in scored[name]]
        if not doubt and 2 * len(lacking) >= len(scored):
            doubt = "No rule speaks of all that together."
        read = [f"{quoted(word)} as {quoted(guess)}" for word, guess in guesses.items() if guess != word]
        note = f"{doubt} These are the nearest." if doubt else f"Reading {listed(read)}." if read else ""
        return Hits(
            places, [phrase for name in scored for phrase in ideas[name]], note, " ".join(words), bool(doubt)
        )

    def rank(self, query: str, context: str) -> list[int]:
        """Return the places of the texts whose bodies are most like a query and, less so, some text around it."""
        asked = [phrase for idea in self._ideas(_words(query)[:MOST_QUERY_WORDS]) for phrase in idea]
        totals: dict[int, float] = defaultdict(float)
        for phrases in filter(None, (asked, sorted(set(_words(context)) - FILLER))):
            for place, score in self._scores(f"body: ({_any_of(phrases)})").items():
                totals[place] += score * (2 if phrases is asked else 1)
        return sorted(totals, key=lambda place: -totals[place])

    def _totals(
        self, words: Sequence[str], ideas: Sequence[Sequence[str]], scored: Sequence[dict[int, float]]
    ) -> dict[int, float]:
        """Return each text's score. It is higher for having more of the ideas, and for a title that has little else."""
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
        matched = Counter(place for scores in scored for place in scores)
        titled = Counter(place for idea in ideas for place in self._scores(f"title: ({_any_of(idea)})"))
        return {
            place: total
            * matched[place] ** 0.7
            * (1 + TITLE_WEIGHT * min(1, titled[place] / self._title_sizes[place]))
            for place, total in totals.items()
        }
