"""A coverage-guided fuzz of reading and marking. It needs `pip install atheris`.

Run it as `PYTHONPATH=. python benchmarks/fuzz_marking.py CORPUS_FOLDER -max_total_time=600`.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

import atheris
import numpy as np

with atheris.instrument_imports(include=["grading"]):
    from grading.cases import read_case
    from grading.marking import mark_text
    from grading.notation.errors import Unreadable
    from grading.notation.strict import parse_statements

CASES = Path(__file__).parents[1] / "tests" / "grading" / "cases" / "answers.jsonl"
X = {"x": {"min": -1, "max": 2}}
KEYS = {
    kind: read_case({"type": kind, "key": key, "answer": "", "variables": variables})[0]
    for kind, key, variables in [
        ("number", "35/12", None),
        ("probability", "1-Phi(4/3)", None),
        ("integer", "120", None),
        ("expression", "n x^2/3", X | {"n": {"min": 1, "max": 9, "integer": True}}),
        ("density", "2x if 0<x<1; 0 otherwise", X),
        ("distribution", "Gamma(2,x+2)", X),
        ("interval", "(1,2)", X),
        ("set", "{1,HT,(1,2)}", None),
        ("event", "A|B", ["A", "B"]),
    ]
}


def try_input(data: bytes) -> None:
    """The first byte picks the answer type, or the problem language's parser."""
    text, keys = data[1:].decode(errors="ignore"), list(KEYS.values())
    index = data[0] % (len(keys) + 1) if data else 0
    if index == len(keys):
        with suppress(Unreadable):
            parse_statements(text)
    elif mark_text(key := keys[index], text).verdict != "invalid":
        with np.errstate(all="ignore"):
            key.show(key.read(text, key.form).tree, key.form)


def seed_corpus(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for case in map(json.loads, CASES.read_text().splitlines()):
        index = list(KEYS).index(case["type"])
        (folder / case["id"]).write_bytes(bytes([index]) + case["answer"].encode())


if __name__ == "__main__":
    seed_corpus(Path(sys.argv[1]))
    atheris.Setup([*sys.argv, "-max_len=200", "-timeout=5"], try_input)
    atheris.Fuzz()
