"""Times Rowan, its peers and the floor from launch, by watching the screen with time-window."""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from subjects import HERE, LIBRARIES, Subjects


class Launch(NamedTuple):
    program: str
    subject: str | int
    """A folder of pictures, or a number of tasks."""
    is_warm: bool = False
    in_lists: bool = False
    search: str | None = None


class Row(NamedTuple):
    work: str
    figure: str
    rowan: Launch
    peers: tuple[Launch, ...]
    floor: Launch | None
    limit: float | None


NAMES = {"geeqie-exif": "Geeqie with embedded thumbnails", "geeqie": "Geeqie", "gthumb": "gThumb",
         "gtg": "GTG", "rowan": "Rowan at 1,000", "library2k": "Rowan at 2,000", "earlier": "the earlier release"}
EMBEDDED, SHARP = Launch("floor-embedded", "photos1k"), Launch("floor-sharp", "photos1k")


def row(work: str, figure: str, subject: str | int, peers: str, floor: Launch | None = None,
        limit: float | None = None, is_warm: bool = False) -> Row:
    return Row(work, figure, Launch("rowan", subject, is_warm),
               tuple(Launch(peer, subject, is_warm) for peer in peers.split()), floor, limit)


def growth(work: str, figure: str, is_warm: bool) -> Row:
    return Row(work, figure, Launch("rowan", "library200k", is_warm), (Launch("rowan", "library2k", is_warm),), None, 1.5)


def million(work: str, figure: str, is_warm: bool, limit: float) -> Row:
    ours, theirs = (Launch(program, "library1m", is_warm, search="beach july") for program in ("rowan", "earlier"))
    return Row(work, figure, ours, (theirs,), None, limit)


ROWS = [
    row("screen filled, 1,000 pictures, cold", "filled_s", "photos1k", "geeqie-exif", EMBEDDED, 0.4),
    row("screen filled, 20,000, cold", "filled_s", "photos20k", "geeqie-exif", EMBEDDED, 0.2),
    row("screen settled, 20,000, warm", "settled_s", "photos20k", "geeqie", None, 0.25, is_warm=True),
    row("screen sharp, 1,000, cold", "settled_s", "photos1k", "gthumb", SHARP, 0.6),
    row("peak memory, 20,000, cold", "peak_rss_mb", "photos20k", "gthumb", EMBEDDED, 0.75),
    row("list shown, 1,000 tasks", "settled_s", 1000, "gtg", None, 0.1),
    Row("list shown, 100,000 tasks", "settled_s", Launch("rowan", 100_000), (Launch("rowan", 1000),), None, 2),
    Row("list shown, 100,000 tasks in 200 lists", "settled_s", Launch("rowan", 100_000, in_lists=True),
        (Launch("rowan", 1000, in_lists=True),), None, 1.5),
    row("screen filled, 1,000 with no embedded thumbnails", "filled_s", "photos1k-plain", "gthumb", SHARP),
    Row("screen filled, 1,000 RAW files, cold", "filled_s", Launch("rowan", "raw1k"), (Launch("rowan", "photos1k"),), None, 1.5),
    row("screen filled, 100,000 redated", "filled_s", "photos100k-redated", "earlier", None, 1),
    row("screen settled, 100,000 redated", "settled_s", "photos100k-redated", "earlier", None, 1),
    row("peak memory, 100,000 redated", "peak_rss_mb", "photos100k-redated", "earlier", None, 1),
    growth("screen filled, a library of 200,000, cold", "filled_s", is_warm=False),
    growth("screen settled, a library of 200,000, warm", "settled_s", is_warm=True),
    growth("peak memory, a library of 200,000, warm", "peak_rss_mb", is_warm=True),
    million("peak memory, a library of 1,000,000, cold", "peak_rss_mb", False, 0.33),
    million("peak memory, a library of 1,000,000, warm", "peak_rss_mb", True, 0.33),
    million("a search in a library of 1,000,000", "search_s", True, 0.05),
]


def command(launch: Launch, subjects: Subjects, home: Path) -> list[object]:
    program, subject = launch.program, launch.subject
    shows_tasks = isinstance(subject, int)
    target = subject if shows_tasks else subjects.photos(subject)
    # The quiet time must outlast any pause: GTG freezes, and 100,000 dates take a while to read.
    quiet = ["--quiet", 8 if "redated" in str(subject) else 4 if program == "gtg" else 2]
    watch = [HERE / "time-window", "--home", home, *quiet, "--min-colourful", 0 if shows_tasks else 0.15]
    if subject in LIBRARIES:
        # The screen comes to rest long before a large library has been read to its end.
        watch += ["--idle", "--timeout", 900, *(["--search", launch.search] if launch.search else [])]
    if program == "earlier":
        return [*watch, "--", subjects.earlier, "photos", target]
    if program.startswith("floor-"):
        floor = subjects.program("floor", "gtk+-3.0", "libexif")
        return [*watch, "--", floor, target, program.removeprefix("floor-")]
    if program != "rowan":
        return [HERE / "peer-run", program, target, "--home", home, *quiet]
    if not shows_tasks:
        return [*watch, "--", subjects.rowan, "photos", target]
    (home / ".local/share/rowan").mkdir(parents=True)
    store = subjects.lists(subject) if launch.in_lists else subjects.store(subject)
    shutil.copy(store, home / ".local/share/rowan/tasks.db")
    return [*watch, "--", subjects.rowan, "tasks"]


def measure(launch: Launch, subjects: Subjects, home: Path) -> dict[str, float]:
    done = subprocess.run(list(map(str, command(launch, subjects, home))), stdout=subprocess.PIPE, text=True)
    print(*launch[:2], done.stdout.strip(), file=sys.stderr)
    if done.returncode != 0:
        sys.exit(f"run: {launch.program} did not finish drawing {launch.subject}")
    figures = json.loads(done.stdout)
    if isinstance(launch.subject, int) and figures["text_lines"] < 12:
        sys.exit(f"run: {launch.program} shows no list of tasks")
    return figures


def measure_in_turn(launches: list[Launch], subjects: Subjects, runs: int) -> dict[Launch, list[dict]]:
    results: dict[Launch, list[dict]] = {launch: [] for launch in launches}
    with tempfile.TemporaryDirectory(prefix="rowan-bench-") as scratch:
        for run in range(runs):
            for index, launch in enumerate(launches):
                home = Path(scratch) / (f"{index}" if launch.is_warm else f"{index}-{run}")
                if launch.is_warm and run == 0:
                    measure(launch, subjects, home)
                results[launch].append(measure(launch, subjects, home))
                if not launch.is_warm:
                    shutil.rmtree(home)
    return results


def name(peer: Launch) -> str:
    if peer == Launch("rowan", "photos1k"):
        return "Rowan on JPEGs"
    return NAMES.get(peer.subject) or NAMES[peer.program]


def print_table(subjects: Subjects, runs: int, only: list[str]) -> None:
    rows = [row for row in ROWS if not only or any(words in row.work for words in only)]
    if not rows:
        sys.exit("run: no row has such words in its name")
    if not subjects.earlier:
        rows = [row._replace(peers=(), limit=None) if any(peer.program == "earlier" for peer in row.peers) else row
                for row in rows]
    launches = dict.fromkeys(each for row in rows for each in (row.rowan, *row.peers, row.floor) if each)
    results = measure_in_turn(list(launches), subjects, runs)
    print("| from launch | Rowan | beside | floor | ratio | at most | holds |\n" + "| --- " * 7 + "|")
    for row in rows:
        def median(launch: Launch) -> float:
            return statistics.median(result[row.figure] for result in results[launch])

        def text(launch: Launch) -> str:
            return f"{median(launch):.0f} MB" if row.figure.endswith("_mb") else f"{median(launch):.2f} s"

        peer = min(row.peers, key=median, default=None)
        ratio = peer and median(row.rowan) / median(peer)
        cells = [row.work, text(row.rowan), peer and f"{name(peer)}, {text(peer)}",
                 row.floor and text(row.floor), peer and f"{ratio:.2f}", row.limit,
                 row.limit and ("yes" if ratio <= row.limit else "**no**")]
        print("| " + " | ".join(str(cell or "") for cell in cells) + " |")
