"""Reads a journal in JSON Lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Entry(NamedTuple):
    date: str
    title: str
    body: str
    tags: list[str]


def entries(path: Path) -> Iterator[Entry]:
    with path.open(encoding="utf-8-sig") as file:
        for line in filter(str.strip, file):
            record = json.loads(line)
            yield Entry(record["date"], record.get("title") or "", record.get("body") or "", record.get("tags") or [])
