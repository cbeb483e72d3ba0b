"""Runs Daybook turn about with stock FTS5, Xapian and ripgrep, and prints the figures as Markdown."""

import argparse
import math
import os
import platform
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import corpus
import echo
import measuring
from engines import Command, Daybook, Engine, Ripgrep, StockFTS5, Xapian
from queries import Queries

# Loading takes seconds or minutes, so it is repeated less often than a search.
LOADING_RUNS = 3
# In seconds.
LONGEST_REPEATED_JOB = 30
KEYSTROKE_COLUMNS = ["", "Keys", "Median", "95th percentile", "Worst", "Worst at"]
Figures = list[float | None]


def progress(activity: str) -> None:
    print(activity + "…", file=sys.stderr, flush=True)


def table(title: str, heading: list[str], rows: list[list[str]]) -> None:
    print(f"\n### {title}\n")
    for cells in [heading, ["---"] + ["--:"] * (len(heading) - 1), *rows]:
        print("| " + " | ".join(cells) + " |", flush=True)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.1f} MB"


def compared(figures: Figures, show: Callable[[float], str]) -> list[str]:
    """Each engine's figure, then Daybook's as a share of each peer's."""
    shares = [f"{figures[0] / peer:.2f}" if peer else "" for peer in figures[1:]]
    return ["" if figure is None else show(figure) for figure in figures] + shares


def columns(engines: list[Engine]) -> list[str]:
    return [engine.name for engine in engines] + ["÷ " + engine.name for engine in engines[1:]]


def long_job(engines: list[Engine], commands: list[Command | None], runs: int, afresh: bool) -> tuple[Figures, Figures]:
    """The median seconds and the peak bytes of each engine that has such a command."""
    results: list[list[tuple[float, int]]] = [[] for _ in engines]
    for _ in range(runs):
        for engine, command, taken in zip(engines, commands, results):
            is_too_slow_to_repeat = taken and taken[0][0] > LONGEST_REPEATED_JOB
            if command and not is_too_slow_to_repeat:
                if afresh:
                    engine.clear()
                taken.append(measuring.seconds_and_bytes(command))
    return (
        [statistics.median(seconds for seconds, _ in taken) if taken else None for taken in results],
        [max((peak for _, peak in taken), default=None) for taken in results],
    )


def report_loading(engines: list[Engine], queries: Queries, runs: int) -> None:
    progress("Importing")
    loading, loading_peaks = long_job(engines, [engine.load() for engine in engines], runs, afresh=True)
    sizes = [engine.size() for engine in engines]
    progress("Reindexing")
    indexing, indexing_peaks = long_job(engines, [engine.reindex() for engine in engines], runs, afresh=False)
    search_peaks = [
        max(measuring.seconds_and_bytes(engine.search(search))[1] for search in queries.searches())
        for engine in engines
    ]
    rows = [
        ["Import", *compared(loading, "{:,.2f} s".format)],
        ["Reindex", *compared(indexing, "{:,.2f} s".format)],
        ["Size on disk", *compared(sizes, megabytes)],
        ["Peak memory, import", *compared(loading_peaks, megabytes)],
        ["Peak memory, reindex", *compared(indexing_peaks, megabytes)],
        ["Peak memory, search", *compared(search_peaks, megabytes)],
    ]
    table("Loading and size", ["", *columns(engines)], rows)


def report_searches(daybook: Daybook, engines: list[Engine], queries: Queries, runs: int) -> None:
    progress("Searching")
    rows, times = [], []
    for search in queries.searches():
        times.append(measuring.medians([engine.search(search) for engine in engines], runs))
        matches = int(measuring.run([*daybook.search(search), "--count"]).stdout)
        rows.append([f"{search.name}: `{search.query}`", f"{matches:,}", *compared(times[-1], milliseconds)])
    means = [statistics.geometric_mean(column) for column in zip(*times)]
    rows.append(["**Geometric mean**", "", *compared(means, milliseconds)])
    table("Searches, whole process", ["Search", "Matches", *columns(engines)], rows)


def keystroke_row(name: str, keys: list[tuple[float, str]]) -> list[str]:
    """Each key is its seconds, and the query as it then stood."""
    keys = sorted(keys)
    times = [time for time, _ in keys]
    figures = [statistics.median(times), times[math.ceil(0.95 * len(times)) - 1], times[-1]]
    return [name, str(len(keys)), *map(milliseconds, figures), f"`{keys[-1][1]}`"]


def typed_in_process(program: Path, daybook: Daybook, queries: Queries) -> list[tuple[float, str]]:
    lines = measuring.run([program, daybook.store, *queries.typed()]).stdout.decode().splitlines()
    return [(float(elapsed) / 1000, text) for elapsed, text in (line.split("\t") for line in lines)]


def report_keystrokes(program: Path, daybook: Daybook, queries: Queries) -> None:
    progress("Typing")
    rows = [
        keystroke_row("Results, in process", typed_in_process(program, daybook, queries)),
        keystroke_row("Echo during a search", echo.measure(daybook.command(), queries.typed())),
    ]
    table("Each keystroke", KEYSTROKE_COLUMNS, rows)


def report_large(folder: Path, source: Path, queries: Queries, options: argparse.Namespace) -> None:
    """Daybook alone, since the peers would take an hour to load it."""
    progress(f"Growing the journal to {options.large:,} entries")
    folder.mkdir()
    daybook = Daybook(folder, options.daybook.resolve())
    daybook.prepare(folder / "large.jsonl")
    corpus.repeat(source, daybook.source, options.large)
    rows = []
    for name, command in [("Import", daybook.load()), ("Reindex", daybook.reindex())]:
        seconds, peak = measuring.seconds_and_bytes(command)
        rows.append([name, f"{seconds:,.1f} s, peak {megabytes(peak)}"])
    rows.append(["Size on disk", megabytes(daybook.size())])
    keys = typed_in_process(options.keystrokes.resolve(), daybook, queries)
    commands = {search.name: daybook.search(search) for search in queries.searches()}
    commands |= {name: daybook.command(*queries.corners()[name]) for name in ("Newest entries", "Add")}
    times = measuring.medians(list(commands.values()), options.runs)
    rows += [[name, milliseconds(time)] for name, time in zip(commands, times)]
    table(f"At {options.large:,} entries", ["", "Daybook"], rows)
    table(f"Each keystroke, at {options.large:,}", KEYSTROKE_COLUMNS, [keystroke_row("Results, in process", keys)])


def report_corners(daybook: Daybook, stock: StockFTS5, queries: Queries, runs: int) -> None:
    progress("Trying the corners")
    yardstick = next(search for search in queries.searches() if search.query == queries.common)
    rows = []
    for name, arguments in queries.corners().items():
        times = measuring.medians([daybook.command(*arguments), stock.search(yardstick)], runs)
        rows.append([f"{name}: `{' '.join(arguments)}`", *compared(times, milliseconds)])
    table("Corners, whole process", ["Command", "Daybook", f"FTS5 for `{yardstick.query}`", "÷ FTS5"], rows)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--daybook", type=Path, required=True, help="the program to measure")
    parser.add_argument("--keystrokes", type=Path, required=True, help="the program built from Benchmark/Keystrokes")
    parser.add_argument("--entries", type=positive, default=100_000, help="the size of the generated journal")
    parser.add_argument("--journal", type=Path, help="a journal in JSON Lines, to use instead")
    parser.add_argument("--runs", type=positive, default=11, help="how often each search is timed")
    parser.add_argument("--large", type=int, default=1_000_000, help="the size to grow it to afterwards, or 0")
    options = parser.parse_args()
    if options.journal and not options.journal.is_file():
        parser.error(f"there is no file {options.journal}")

    with tempfile.TemporaryDirectory(prefix="daybook-bench-") as scratch:
        folder = Path(scratch)
        progress("Preparing the journal")
        source = options.journal or folder / "corpus.jsonl"
        if not options.journal:
            corpus.write(source, options.entries)
        queries = Queries(source)
        daybook, stock = Daybook(folder, options.daybook.resolve()), StockFTS5(folder)
        engines = [daybook, stock, Xapian(folder), Ripgrep(folder)]
        for engine in engines:
            engine.prepare(source)

        loading_runs = min(options.runs, LOADING_RUNS)
        print(f"{queries.entries:,} entries, {megabytes(source.stat().st_size)} of JSON Lines,", end=" ")
        print(f"on {os.cpu_count()} {platform.machine()} cores.")
        print(f"Medians of {options.runs} runs, or {loading_runs} for loading. A ratio below 1 is in Daybook's favour.")
        report_loading(engines, queries, loading_runs)
        report_searches(daybook, engines, queries, options.runs)
        report_keystrokes(options.keystrokes.resolve(), daybook, queries)
        report_corners(daybook, stock, queries, options.runs)
        if options.large > queries.entries:
            report_large(folder / "large", source, queries, options)


if __name__ == "__main__":
    main()
