"""Times `rowan photos duplicates --similar` on pictures that have their thumbnails, at two sizes."""

import json
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image

from subjects import Subjects

SIZES = (10_000, 100_000)


def make(path: Path, count: int) -> None:
    """Small pictures of random blots. Each hundredth is a worse copy of the one before it."""
    rng = random.Random(count)
    for n in range(count):
        if n % 100 != 99:
            image = Image.frombytes("RGB", (9, 9), rng.randbytes(243)).resize((96, 64), Image.BICUBIC)
        file = path / "pictures" / str(n // 500) / f"{n}.jpg"
        file.parent.mkdir(parents=True, exist_ok=True)
        image.save(file, quality=60 if n % 100 == 99 else 90)


def measure(subjects: Subjects, count: int, runs: int) -> float:
    home = subjects.made(f"alike{count}", lambda path: make(path, count))
    command = [subjects.rowan, "photos", "duplicates", home / "pictures", "--similar", "--json"]
    times = []
    # The first run makes the catalog and the thumbnails.
    for _ in range(runs + 1):
        start = time.perf_counter()
        groups = json.loads(subprocess.run(command, check=True, capture_output=True, env={"HOME": home}).stdout)
        times.append(time.perf_counter() - start)
        if not 0.99 <= len(groups) / (count / 100) <= 1.01:
            sys.exit(f"run: {len(groups)} groups were found among {count} pictures")
    return statistics.median(times[1:])


def print_table(subjects: Subjects, runs: int) -> None:
    few, many = (measure(subjects, count, runs) for count in SIZES)
    print("| work | Rowan | beside | ratio | at most | holds |\n" + "| --- " * 6 + "|")
    print(f"| like pictures among {SIZES[1]:,} | {many:.1f} s | among {SIZES[0]:,}, {few:.1f} s | {many / few:.1f} | 15 "
          f"| {'yes' if many / few <= 15 else '**no**'} |", flush=True)
