"""Simulated students sit every problem of the bank, and every lost or unearned mark is listed.

python benchmarks/bench_students.py [--draws N] [--only careful|slipping|near] [SLUG ...]
"""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from benchmarks.students.careful import careful_students
from benchmarks.students.near_misses import near_misses
from benchmarks.students.slipping import slipping_students
from benchmarks.students.working import Problem
from grading.problems.drawing import draw_variant
from grading.problems.files import read_problem

BANK = Path(__file__).parents[1] / "exercises" / "problems" / "bank"
STUDENTS = {"careful": careful_students, "slipping": slipping_students, "near": near_misses}


def main() -> bool:
    np.seterr(all="ignore")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*")
    parser.add_argument("--draws", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--only", choices=STUDENTS)
    parser.add_argument("--show", default="", help="also list the results that hold this text")
    options = parser.parse_args()
    slugs = options.slugs or sorted(path.stem for path in BANK.glob("*.yaml"))
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    faults = 0
    for slug in slugs:
        source = read_problem((BANK / f"{slug}.yaml").read_bytes())
        for seed in range(options.first_seed, options.first_seed + options.draws):
            problem = Problem(slug, source, draw_variant(source, seed, figures=False).variant)
            for name in [options.only] if options.only else STUDENTS:
                for outcome in STUDENTS[name](problem):
                    counts[outcome.student][outcome.result] += 1
                    faults += outcome.is_fault
                    if outcome.is_fault or (options.show and options.show in outcome.result):
                        print(outcome, flush=True)
    print(f"{len(slugs)} problems, {options.draws} draws of each")
    for student, results in counts.items():
        listed = "; ".join(f"{count} {result}" for result, count in results.most_common())
        print(f"{student}: {results.total()} answers: {listed}")
    return not faults


if __name__ == "__main__":
    sys.exit(0 if main() else "A target was missed.")
