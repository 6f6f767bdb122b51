"""Ranking short texts against a question in a player's own words, with SQLite's full-text search."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain, pairwise
from math import log, sqrt
from typing import NamedTuple

from zombienightmare.core.view.english import COMMON_SYNONYMS, FILLER
from zombienightmare.core.words import listed, quoted, words_in

MOST_QUERY_WORDS, LONGEST_PHRASE = 24, 3
SHORTEST_GUESS = 4  # A shorter word is too like too many others to be taken for a typo.
# A word shorter than this may only lack a letter or have two swapped, or "boat" would be read as "bat".
SHORTEST_FREE_GUESS = 6
LEAST_LIKENESS = 0.79  # A typo must be this like a known word, on difflib's scale of 0 to 1.
# A word that is in more texts than both of these, such as "zombie", is no subject by itself.
COMMON_SHARE, COMMON_COUNT = 0.1, 18
# These weigh a match by a synonym, two ideas that are close together, and a filler word in a title.
SYNONYM_WEIGHT, PAIR_WEIGHT, FILLER_WEIGHT = 0.85, 0.25, 0.3
TITLE_WEIGHT, COVERAGE_POWER = 0.35, 0.7
LEAST_SHARE = 0.15  # A text that scores less than this share of the best is left out.
# The numbers are the weights of a match in the title, the keywords and the body.
RANKED = "SELECT rowid, -bm25(texts, 4, 2.5, 1) FROM texts WHERE texts MATCH ?"
TABLES = """
CREATE VIRTUAL TABLE texts USING fts5(title, keywords, body, tokenize=porter);
CREATE VIRTUAL TABLE scratch USING fts5(word, tokenize=porter);
CREATE VIRTUAL TABLE stems USING fts5vocab(scratch, instance);
"""


class Hits(NamedTuple):
    """The result of a search. `places` are the list positions of the texts that match, the best first."""

    places: Sequence[int] = ()
    words: Sequence[str] = ()  # These are the words that were looked for, with their synonyms.
    note: str = ""  # This says why the first text may not be the answer.
    query: str = ""  # This is the query with its typos corrected.
    is_doubtful: bool = False  # The first text lacks much of what was asked for.


def _words(text: str) -> list[str]:
    """Split text into lower-case words without apostrophes, so that "can't" is the one word "cant"."""
    return words_in(text.replace("'", "").replace("\u2019", ""))


def _any_of(phrases: Sequence[str]) -> str:
    """Return a full-text search expression that matches any of the phrases."""
    return " OR ".join(f'"{phrase}"' for phrase in phrases)


def _best_first(score_by_place: dict[int, float]) -> list[int]:
    return sorted(score_by_place, key=lambda place: -score_by_place[place])


class Index:
    """A full-text search index of texts, each of which is a title, hidden keywords and a body.

    Each line of `synonyms` has the form `militia, rescue: army, national guard`: the rules' words, then a player's.
    A text's "place" is its index in `texts`. An "idea" is a list of a query's phrase and the rules' synonyms for it.
    """

    def __init__(self, texts: Sequence[tuple[str, str, str]], synonyms: str = "") -> None:
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.executescript(TABLES)
        rows = [(place, *(part.replace("'", "") for part in text)) for place, text in enumerate(texts)]
        self._database.executemany(
            "INSERT INTO texts (rowid, title, keywords, body) VALUES (?, ?, ?, ?)", rows
        )
        self._database.commit()
        self._text_count = len(texts)
        self._scores = lru_cache(maxsize=512)(self._score)
        self._guess = lru_cache(maxsize=64)(self._find_guess)
        # Each title counts as at least two words, so that one word of a query cannot match the whole of it.
        self._title_sizes = [max(2, len(set(_words(title)) - FILLER)) for title, _, _ in texts]
        table = [row.split(":") for row in f"{COMMON_SYNONYMS}\n{synonyms}".splitlines() if row.strip()]
        # Pair the words of each phrase that a player might say ("theirs") with the rules' words for it ("ours").
        phrases = [(_words(phrase), ours) for ours, theirs in table for phrase in theirs.split(",")]
        # All the words are stemmed in one call, and the loop below takes each phrase's stems back in order.
        stems = iter(self._stems([word for phrase, _ in phrases for word in phrase]))
        # This maps the stems of a player's phrase to the words that the rules use for it.
        self._meanings: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for phrase, ours in phrases:
            phrase_stems = tuple(next(stems) for _ in phrase)
            self._meanings[phrase_stems] += map(str.strip, ours.split(","))
        word_counts = Counter(_words(" ".join(part for text in texts for part in text)))
        word_counts.update(phrase[0] for phrase, _ in phrases if len(phrase) == 1)
        # Typos are corrected to these words, which are listed with the commonest first.
        self._words_by_initial: dict[str, list[str]] = defaultdict(list)
        for word, _ in word_counts.most_common():
            self._words_by_initial[word[0]].append(word)

    def _stems(self, words: Sequence[str]) -> list[str]:
        """Return each word's stem, such as "shoot" for "shooting". SQLite stems only what is put in a table."""
        self._database.execute("INSERT INTO scratch VALUES (?)", [" ".join(words)])
        stems = [stem for (stem,) in self._database.execute("SELECT term FROM stems ORDER BY offset")]
        self._database.rollback()
        return stems

    def _score(self, expression: str) -> dict[int, float]:
        """Map the place of each text that matches a full-text search expression to its score."""
        return dict(self._database.execute(RANKED, [expression]))

    def _find_guess(self, word: str, may_be_unfinished: bool) -> str:
        """Return the known word that a misspelt or unfinished word probably means, or else the word itself."""
        known = self._words_by_initial.get(word[0], [])  # The commonest come first.
        if may_be_unfinished:
            completions = [other for other in known if other.startswith(word) and other not in FILLER]
            if completions:  # Take the shortest form of the commonest, such as "door" for "doors".
                commonest = completions[0]
                return min((form for form in completions if commonest.startswith(form)), key=len)
        alike = [other for other in known if abs(len(other) - len(word)) <= 1 and len(word) >= SHORTEST_GUESS]
        if anagrams := [other for other in alike if sorted(other) == sorted(word)]:
            return anagrams[0]
        if len(word) < SHORTEST_FREE_GUESS:  # A short word may only lack a letter, or "boat" would be "bat".
            alike = [other for other in alike if len(other) > len(word)]
        closest = get_close_matches(word, alike, n=3, cutoff=LEAST_LIKENESS)
        return min(closest, key=known.index, default=word)  # Take the commonest of them.

    def _ideas(self, words: Sequence[str]) -> Iterator[list[str]]:
        """Split a query into ideas, skipping filler. Each is a phrase and its synonyms, as `["zed", "zombie"]`."""
        stems, start = self._stems(words), 0
        while start < len(words):
            # Take the longest phrase that has synonyms, or else one word.
            ends = range(min(len(words), start + LONGEST_PHRASE), start + 1, -1)
            end = next((end for end in ends if tuple(stems[start:end]) in self._meanings), start + 1)
            if (phrase := " ".join(words[start:end])) not in FILLER:
                yield list(dict.fromkeys([phrase, *self._meanings.get(tuple(stems[start:end]), ())]))
            start = end

    def _score_idea(self, idea: Sequence[str]) -> dict[int, float]:
        """Map the place of each text that has any phrase of an idea to its best score. Rare ideas score higher."""
        by_phrase = [self._scores(f'"{phrase}"') for phrase in idea]
        idea_rarity = self._rarity(len(set().union(*by_phrase)))
        best: dict[int, float] = {}
        for scores in by_phrase:
            is_synonym = scores is not by_phrase[0]  # The first phrase is the player's own.
            phrase_rarity = self._rarity(len(scores))
            weight = idea_rarity * SYNONYM_WEIGHT if is_synonym else sqrt(phrase_rarity * idea_rarity)
            # Divide out SQLite's own measure of rarity, by which a word in half of the texts counts for nothing.
            texts_with, texts_without = len(scores), self._text_count - len(scores)
            weight /= max(1e-6, log((texts_without + 0.5) / (texts_with + 0.5)))
            for place, score in scores.items():
                best[place] = max(best.get(place, 0), weight * score)
        return best

    def _rarity(self, texts_with_word: int) -> float:
        """Return a weight for a word, which is higher the fewer texts have it."""
        return log(1 + self._text_count / (texts_with_word + 1))

    def search(self, query: str) -> Hits:
        """Rank the texts. A word may be slightly misspelt, and the last may be unfinished."""
        typed = _words(query)[:MOST_QUERY_WORDS]
        # Correct the spelling of any word that matches no text.
        unmatched = {idea[0] for idea in self._ideas(typed) if not self._score_idea(idea)}
        guesses = {word: self._guess(word, word == typed[-1]) for word in typed if word in unmatched}
        words = [guesses.get(word, word) for word in typed]
        corrected = " ".join(words)
        ideas = {idea[0]: idea for idea in self._ideas(words)}  # Each idea is under the player's own phrase.
        if words and not ideas:
            # A question that has only begun, such as "how do I", finds the titles that begin as it does.
            return Hits(list(self._scores(f'title: ^"{corrected}"*')), query=corrected)
        # For each phrase that matches any text, this holds the score of each such text.
        scored = {phrase: scores for phrase, idea in ideas.items() if (scores := self._score_idea(idea))}
        unknown = [phrase for phrase in ideas if phrase not in scored]
        # A subject is a phrase that is rare enough to say what the question is about.
        most_texts = max(COMMON_COUNT, COMMON_SHARE * self._text_count)
        subjects = {phrase for phrase, scores in scored.items() if len(scores) <= most_texts}
        doubt = f"The rules never mention {listed(map(quoted, unknown[:3]), 'or')}." if unknown else ""
        # The query is off topic if half of it is unknown, and it has no subject but what we guessed from typos.
        is_off_topic = len(unknown) >= len(scored) and subjects <= set(guesses.values())
        if not scored or is_off_topic:
            return Hits(note=doubt if scored else "")
        known_ideas = [ideas[phrase] for phrase in scored]
        totals = self._totals(words, known_ideas, list(scored.values()))
        least = LEAST_SHARE * max(totals.values())
        places = [place for place in _best_first(totals) if totals[place] >= least]
        # Word the note, which warns of a doubtful match or else lists the corrected typos.
        missing_from_best = [phrase for phrase in subjects if places[0] not in scored[phrase]]
        if not doubt and len(missing_from_best) >= len(scored) / 2:
            doubt = "No rule speaks of all that together."
        typos = [f"{quoted(word)} as {quoted(guess)}" for word, guess in guesses.items() if guess != word]
        typo_note = f"Reading {listed(typos)}." if typos else ""
        note = f"{doubt} These are the nearest." if doubt else typo_note
        return Hits(places, list(chain(*known_ideas)), note, corrected, is_doubtful=bool(doubt))

    def rank(self, query: str, context: str) -> list[int]:
        """Return the places of the texts whose bodies best match a query. Words of `context` count half as much."""
        asked = [phrase for idea in self._ideas(_words(query)[:MOST_QUERY_WORDS]) for phrase in idea]
        totals: dict[int, float] = defaultdict(float)
        for phrases, weight in ((asked, 2), (sorted(set(_words(context)) - FILLER), 1)):
            if phrases:
                for place, score in self._scores(f"body: ({_any_of(phrases)})").items():
                    totals[place] += weight * score
        return _best_first(totals)

    def _totals(
        self, words: Sequence[str], ideas: Sequence[Sequence[str]], idea_scores: Sequence[dict[int, float]]
    ) -> dict[int, float]:
        """Add up each text's scores for a query's ideas, favouring texts and titles that have more of them."""
        totals: dict[int, float] = defaultdict(float)
        for scores in idea_scores:
            for place, score in scores.items():
                totals[place] += score
        # A text gets a bonus if two ideas that are adjacent in the query are close together in it.
        bonuses = [(f'NEAR("{a[-1]}" "{b[-1]}", 2)', PAIR_WEIGHT) for a, b in pairwise(ideas)]
        # It also gets one if its title has a filler word of the query, such as "how", to tell similar titles apart.
        bonuses += [(f'title: "{word}"', FILLER_WEIGHT) for word in FILLER.intersection(words)]
        for expression, weight in sorted(bonuses):
            for place, score in self._scores(expression).items():
                if place in totals:
                    totals[place] += weight * score
        ideas_in_text = Counter(place for scores in idea_scores for place in scores)
        in_title = Counter(place for idea in ideas for place in self._scores(f"title: ({_any_of(idea)})"))
        for place in totals:
            totals[place] *= ideas_in_text[place] ** COVERAGE_POWER
            totals[place] *= 1 + TITLE_WEIGHT * min(1, in_title[place] / self._title_sizes[place])
        return totals
