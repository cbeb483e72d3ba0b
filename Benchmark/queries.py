"""Picks queries from a journal by how frequent its words are, so that any journal can be measured."""

import collections
import itertools
import math
import re
from pathlib import Path
from typing import NamedTuple

import journal

# Enough entries to tell frequent words from rare ones.
SAMPLE_SIZE = 20_000


class Search(NamedTuple):
    """One question, as each engine spells it."""

    name: str
    query: str  # Daybook, FTS5 and Xapian share this syntax.
    pattern: str  # For ripgrep.


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def all_of(name: str, *words: str) -> Search:
    orders = (".*".join(rf"\b{word}" for word in order) for order in itertools.permutations(words))
    return Search(name, " ".join(words), "|".join(orders))


class Queries:
    def __init__(self, path: Path) -> None:
        self.entries = sum(1 for _ in journal.entries(path))
        sample = list(itertools.islice(journal.entries(path), 0, None, max(1, self.entries // SAMPLE_SIZE)))
        self.sampled = len(sample)
        self.counts = collections.Counter(word for entry in sample for word in sorted(set(words_of(entry.body))))
        if len(self.counts) < 100:
            raise SystemExit(f"{path} has too few words to pick queries from.")
        self.tags = collections.Counter(tag for entry in sample for tag in entry.tags if '"' not in tag)
        self.year = sorted(entry.date[:4] for entry in sample)[len(sample) // 2]
        self.picked: set[str] = set()
        self.commonest = self.counts.most_common(1)[0][0]
        self.common, self.frequent, self.middling = self.word(0.25), self.word(0.08), self.word(0.02)
        self.uncommon, self.rare = self.word(0.003, letters=6), self.word(0.0001, letters=6)
        pairs = collections.Counter(pair for entry in sample for pair in itertools.pairwise(words_of(entry.body)))
        self.common_phrase = max(pairs, key=lambda pair: pairs[pair] * (pair[0] != pair[1]))
        self.phrase = max(pairs, key=lambda pair: pairs[pair] * (self.frequent in pair))

    def word(self, share: float, letters: int = 4) -> str:
        """The word not yet picked that is in closest to this share of the entries."""
        free = [word for word in self.counts if word not in self.picked]
        long_enough = [word for word in free if letters <= len(word) <= 12] or free
        word = min(long_enough, key=lambda word: abs(math.log(self.counts[word] / self.sampled / share)))
        self.picked.add(word)
        return word

    def typo(self) -> str:
        """The uncommon word with two neighbouring letters swapped."""
        word = self.uncommon
        slips = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in reversed(range(len(word) - 2)))
        return next((slip for slip in slips if slip not in self.counts), word + "q")

    def searches(self) -> list[Search]:
        def phrase(name: str, pair: tuple[str, str]) -> Search:
            return Search(name, '"%s %s"' % pair, r"\b%s\W+%s\b" % pair)

        return [
            all_of("Rare word", self.rare),
            all_of("Middling word", self.middling),
            all_of("Common word", self.common),
            all_of("Commonest word", self.commonest),
            all_of("Two words", self.frequent, self.middling),
            all_of("Three words", self.commonest, self.common, self.frequent),
            phrase("Phrase", self.phrase),
            phrase("Commonest phrase", self.common_phrase),
            Search("Either word", f"{self.middling} OR {self.uncommon}", rf"\b({self.middling}|{self.uncommon})"),
            Search("Prefix", self.frequent[:3] + "*", rf"\b{self.frequent[:3]}"),
        ]

    def corners(self) -> dict[str, list[str]]:
        """Daybook's arguments for what is more than a first page of ranked words."""
        matches = self.counts[self.common] * self.entries // self.sampled
        tag = next((f'tag:"{tag}"' for tag, _ in self.tags.most_common(1)), "-is:starred")
        return {
            "Newest entries": ["list"],
            "Deep page": ["search", self.common, "--page", str(max(1, matches // 20))],
            "Date sort": ["search", self.common, "--sort", "oldest"],
            "Filters": ["search", self.common, tag, f"date:{self.year}.."],
            "Typo": ["search", self.typo()],
            "Inside a word": ["search", f"*{self.uncommon[1:5]}*"],
            "Exclusion alone": ["search", "-" + self.common],
            "Day of the year": ["list", "on:09-02"],
            "One letter": ["search", "a*"],
            "Near the commonest word": ["search", f"{self.common} NEAR {self.commonest}"],
            "Widened sentence": ["search", self.commonest, self.common, self.frequent, self.uncommon, self.rare],
            "Substring": ["search", "--contains", self.uncommon[1:5]],
            # Last, since it changes the journal.
            "Add": ["add", self.common, self.middling, self.rare],
        }

    def typed(self) -> list[str]:
        return [search.query for search in self.searches()] + [self.typo()]
