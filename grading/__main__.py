"""Mark JSON lines from standard input, printing a verdict for each as it is read."""

import json
import sys

from grading.cases import BadCase, read_case
from grading.marking import mark_text


def main() -> int:
    """A line that is not a usable case is reported and passed over, and the exit status is 1."""
    status = 0
    for number, line in enumerate(sys.stdin.buffer, start=1):
        if not line.strip():
            continue
        fields = {}
        try:
            fields = json.loads(line)
            mark = mark_text(*read_case(fields))
            verdict, message = mark.verdict.value, mark.feedback.source
        except (BadCase, json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
            status, verdict, message = 1, "invalid", f"Line {number} is not a usable case. {error}"
            print(message, file=sys.stderr)
        case_id = fields.get("id") if isinstance(fields, dict) else None
        print(json.dumps({"id": case_id, "verdict": verdict, "message": message}), flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
