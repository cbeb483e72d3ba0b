"""Makes up a journal: the same one for the same size, on any machine."""

import datetime
import itertools
import json
import random
from pathlib import Path

import journal

SEED = 1
FIRST_DAY, DAYS = datetime.date(1975, 1, 1), 50 * 365
STEMS, NAMES = 14_000, 120_000

# The most frequent words are real ones, since search engines treat some of them specially.
COMMON = """the and to I a of in was it my with that for at we on had he but she so not her his is as all up me they
out then home day about very have after from went there this by been came when him some good back one were which
into morning time night work again little before long house got made still over old much more evening today""".split()
CONSONANTS = list("bcdfghlmnprstvwcdlmnprst")
ONSETS = CONSONANTS + "br ch cl cr dr fl gr pl pr sh sl sp st th tr".split() + [""] * 3
VOWELS = "a e i o u a e i o a e i ai ea ee oo ou".split()
CODAS = "n r l t s d m n r l t ck nd ng nt rd st".split() + [""] * 12
# A stem's other forms, and how frequent each is beside the stem.
ENDINGS = [("s", 0.4), ("ed", 0.5), ("ing", 0.3), ("er", 0.05), ("ly", 0.05)]


class Vocabulary:
    """Words with Zipf's frequencies, shorter when more frequent, and a long tail of names."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.taken = set(COMMON)
        weights = {word: 1 / (rank + 2.7) for rank, word in enumerate(COMMON)}
        self.stems = [self.coin(1 + (rank > 900) + (chance.random() < 0.25)) for rank in range(STEMS)]
        for rank, stem in enumerate(self.stems, len(COMMON)):
            weights[stem] = weight = 0.5 / rank / (1 + rank / 3000)
            for ending, share in ENDINGS:
                if chance.random() < 0.5:
                    weights.setdefault(stem + ending, weight * share)
        for rank in range(NAMES):
            weights[self.coin(2 + (chance.random() < 0.4)).capitalize()] = 0.03 / (rank + 10)
        self.words, self.totals = list(weights), list(itertools.accumulate(weights.values()))

    def coin(self, syllables: int) -> str:
        while True:
            parts = [ONSETS, VOWELS] + [CONSONANTS, "aeiou"] * (syllables - 1) + [CODAS]
            word = "".join(map(self.chance.choice, parts))
            if len(word) > 2 and word not in self.taken:
                self.taken.add(word)
                return word

    def draw(self, count: int) -> list[str]:
        return self.chance.choices(self.words, cum_weights=self.totals, k=count)


def body(vocabulary: Vocabulary, chance: random.Random) -> str:
    words = vocabulary.draw(3 + int(chance.lognormvariate(4.75, 0.7)))
    # An entry is about something, so some of its words come back.
    for _ in range(len(words) // 15):
        words[chance.randrange(len(words))] = chance.choice(words)
    sentences, start = [], 0
    while start < len(words):
        end = start + chance.randint(5, 24)
        sentence = " ".join(words[start:end]).replace(" but ", ", but ").replace(" which ", ", which ")
        sentences.append(sentence[0].upper() + sentence[1:] + (".\n\n" if chance.random() < 0.15 else ". "))
        start = end
    return "".join(sentences).rstrip()


def write(path: Path, entries: int) -> None:
    chance = random.Random(SEED)
    vocabulary = Vocabulary(chance)
    tags = vocabulary.stems[400:460]
    tag_weights = [1 / (rank + 1) for rank in range(len(tags))]
    with path.open("w", encoding="utf-8") as file:
        for index in range(entries):
            day = FIRST_DAY + datetime.timedelta(days=index * DAYS // entries)
            entry = {
                "date": f"{day}T{chance.randint(6, 23):02}:{chance.randrange(60):02}:00+01:00",
                "title": " ".join(vocabulary.draw(chance.choice([0, 0, 2, 3, 5]))).capitalize(),
                "body": body(vocabulary, chance),
                "tags": sorted(set(chance.choices(tags, tag_weights, k=chance.choice([0, 0, 1, 1, 2, 3])))),
                "starred": chance.random() < 0.03,
            }
            file.write(json.dumps(entry) + "\n")


def repeat(source: Path, path: Path, entries: int) -> None:
    """Each entry several times over, under identities of their own, so that a word keeps its share of the entries."""
    originals = [json.dumps(entry._asdict()) for entry in journal.entries(source)]
    with path.open("w", encoding="utf-8") as file:
        for index in range(entries):
            members = originals[index * len(originals) // entries].removeprefix("{")
            file.write(f'{{"uuid": "{index + 1:032x}", {members}\n')
