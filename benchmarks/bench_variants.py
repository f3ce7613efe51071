"""The time to make and check one variant of each example, through the worker."""

import statistics
import sys
import time
from pathlib import Path

from grading.problems.files import read_problem
from grading.problems.worker import make_variant, warm_up

BANK = Path(__file__).parents[1] / "exercises" / "problems" / "bank"
EXAMPLES = ("bag-weights", "battery-t-test", "faulty-part", "power-density", "sum-of-waits")
TARGET_MS, DRAWS = 100, 40


def main() -> bool:
    warm_up()
    everything = []
    for slug in EXAMPLES:
        source, times = read_problem((BANK / f"{slug}.yaml").read_bytes()), []
        for seed in range(DRAWS):
            start = time.perf_counter()
            make_variant(source, seed)
            times.append(1000 * (time.perf_counter() - start))
        print(f"{slug}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
        everything += times
    print(f"all: median {statistics.median(everything):.0f} ms (target {TARGET_MS})")
    return statistics.median(everything) < TARGET_MS


if __name__ == "__main__":
    sys.exit(0 if main() else "A target was missed.")
