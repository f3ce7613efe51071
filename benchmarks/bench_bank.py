"""How well the bank's checks guard its keys, and how long a student waits for a first variant.

Each numeric key in turn is made 15% wrong, and counts as caught only if that part's own check
refuses it within the 50 draws that publishing takes. Evidence is counted over 5 draws; more draws
can only add to it.
"""

import statistics
import sys
import time
from pathlib import Path

from grading.problems.files import read_problem
from grading.problems.source import PartSource, ProblemSource
from grading.problems.worker import check_problem, make_variant, warm_up

BANK = Path(__file__).parents[1] / "exercises" / "problems" / "bank"
TARGET_SHARE, TARGET_SECONDS = 0.95, 1
# Probabilities are lowered, so that the wrong key is still a possible one.
WRONG = {
    "number": "1.15*({})",
    "probability": "0.85*({})",
    "integer": "ceil(1.15*({}))",
    "expression": "1.15*({})",
    "density": "1.15*({})",
    "interval": "[1.15*end_ for end_ in ({})]",
}


def is_caught(source: ProblemSource, part: PartSource) -> bool | None:
    """None for a key that is always 0 or infinite, which no factor makes wrong."""
    plain = {"mistakes": (), "forbid": (), "exact": False}
    wrong = part.model_copy(update=plain | {"answer": WRONG[part.type].format(part.answer + "\n")})
    before = tuple(
        p.model_copy(update={"check": ()}) for p in source.parts[: source.parts.index(part)]
    )
    mutant = source.model_copy(update={"parts": (*before, wrong), "solution": ""})
    errors = check_problem(mutant, 50).errors
    if not errors:
        keys = {make_variant(mutant, seed).part(part.name).key_text for seed in range(5)}
        return None if all(set(key) <= set("0(-inf, )") for key in keys) else False
    return errors[0].field.startswith(f"parts.{part.name}.check")


def main() -> bool:
    sources = {path.stem: read_problem(path.read_bytes()) for path in sorted(BANK.glob("*.yaml"))}
    warm_up()
    waits = {}
    for slug, source in sources.items():
        start = time.perf_counter()
        make_variant(source, 1000)
        waits[slug] = time.perf_counter() - start
    slowest = max(waits, key=waits.__getitem__)
    median = statistics.median(waits.values())
    print(f"{len(sources)} problems; a first variant: median {median:.2f} s,")
    print(f"  slowest {waits[slowest]:.2f} s ({slowest}; target {TARGET_SECONDS})", flush=True)

    parts = [part for source in sources.values() for part in check_problem(source, 5).parts]
    conclusive = [bool(part.evidence) for part in parts if part.computed]
    print(f"conclusive evidence: {sum(conclusive)} of {len(conclusive)} computed parts", flush=True)

    results = {
        f"{slug}.{part.name}": is_caught(source, part)
        for slug, source in sources.items()
        for part in source.parts
        if part.type in WRONG
    }
    caught = [result for result in results.values() if result is not None]
    print(f"keys made 15% wrong: {sum(caught)} of {len(caught)} caught")
    print(f"keys left out because they are 0: {len(results) - len(caught)}")
    print(
        "missed:", ", ".join(name for name, result in results.items() if result is False) or "none"
    )
    shares = statistics.mean(conclusive), statistics.mean(caught)
    return min(shares) >= TARGET_SHARE and waits[slowest] < TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(0 if main() else "A target was missed.")
