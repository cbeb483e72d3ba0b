"""The command lines with which each engine loads a journal and searches it."""

import csv
import shutil
from pathlib import Path

import journal
from queries import Search

Command = list[str | Path]


class Engine:
    """`prepare` is not timed: each peer gets the entries in the form that it reads best."""

    name: str

    def __init__(self, folder: Path) -> None:
        self.store, self.source = folder / f"{self.name}.store", folder / f"{self.name}.source"

    def prepare(self, corpus: Path) -> None:
        raise NotImplementedError

    def search(self, search: Search) -> Command:
        raise NotImplementedError

    def load(self) -> Command | None:
        return None

    def reindex(self) -> Command | None:
        return None

    def clear(self) -> None:
        shutil.rmtree(self.store) if self.store.is_dir() else self.store.unlink(missing_ok=True)

    def size(self) -> int:
        return sum(file.stat().st_size for file in (self.store.iterdir() if self.store.is_dir() else [self.store]))


class Daybook(Engine):
    name = "Daybook"

    def __init__(self, folder: Path, binary: Path) -> None:
        super().__init__(folder)
        self.binary = binary

    def command(self, *arguments: str | Path) -> Command:
        return [self.binary, "--journal", self.store, *arguments]

    def prepare(self, corpus: Path) -> None:
        self.source = corpus

    def search(self, search: Search) -> Command:
        return self.command("search", search.query)

    def load(self) -> Command:
        return self.command("import", self.source)

    def reindex(self) -> Command:
        return self.command("reindex")


class StockFTS5(Engine):
    """Ten ranked results with snippets, and the exact total."""

    name = "FTS5"
    REBUILD = "INSERT INTO words(words) VALUES('rebuild')"

    def command(self, *statements: str) -> Command:
        return ["sqlite3", "-init", "/dev/null", "-bail", self.store, *statements]

    def prepare(self, corpus: Path) -> None:
        with self.source.open("w", encoding="utf-8", newline="") as file:
            rows = ((*entry[:3], " ".join(entry.tags)) for entry in journal.entries(corpus))
            csv.writer(file).writerows(rows)

    def search(self, search: Search) -> Command:
        matching = f"FROM words WHERE words MATCH '{search.query}'"
        return self.command(
            f"SELECT rowid, date, title, snippet(words, 2, '[', ']', '…', 24) {matching} ORDER BY rank LIMIT 10",
            f"SELECT count(*) {matching}",
        )

    def load(self) -> Command:
        return self.command(
            "CREATE TABLE entries(date, title, body, tags)",
            "CREATE VIRTUAL TABLE words USING fts5("
            "date UNINDEXED, title, body, tags, content=entries, tokenize='porter unicode61')",
            f'.import --csv "{self.source}" entries',
            self.REBUILD,
        )

    def reindex(self) -> Command:
        return self.command(self.REBUILD)


class Xapian(Engine):
    """Ten ranked results with an estimated total, and no excerpts."""

    name = "Xapian"
    SCRIPT = "date : field\ntitle : field index\nbody : field index\ntags : index\n"

    def prepare(self, corpus: Path) -> None:
        self.source.with_suffix(".script").write_text(self.SCRIPT)
        with self.source.open("w", encoding="utf-8") as file:
            for entry in journal.entries(corpus):
                fields = entry._replace(tags=" ".join(entry.tags))._asdict()
                file.write("".join(f"{name}={' '.join(text.split())}\n" for name, text in fields.items()) + "\n")

    def search(self, search: Search) -> Command:
        return ["quest", "-d", self.store, "-m", "10", "-o", "and", "-f", "default,wildcard", search.query]

    def load(self) -> Command:
        return ["scriptindex", self.store, self.source.with_suffix(".script"), self.source]


class Ripgrep(Engine):
    """Only counts the matching entries, in a text file with one on each line."""

    name = "ripgrep"

    def prepare(self, corpus: Path) -> None:
        with self.store.open("w", encoding="utf-8") as file:
            for entry in journal.entries(corpus):
                file.write(" ".join(f"{entry.date} {entry.title} {entry.body} {' '.join(entry.tags)}".split()) + "\n")

    def search(self, search: Search) -> Command:
        # With Unicode word boundaries ripgrep leaves its fast engine at the first byte that is not ASCII.
        plain = ["--no-unicode"] if search.pattern.isascii() else []
        return ["rg", "--no-config", *plain, "--ignore-case", "--count", search.pattern, self.store]
