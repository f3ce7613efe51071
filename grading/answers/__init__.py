"""One module an answer type. Each reads an answer, compares it with a key and diagnoses it."""

from grading.answers.base import Key
from grading.answers.choice import ChoiceKey, SelectKey
from grading.answers.density import DensityKey
from grading.answers.distribution import DistributionKey
from grading.answers.event import EventKey
from grading.answers.example import ExampleKey
from grading.answers.expression import ExpressionKey
from grading.answers.interval import IntervalKey
from grading.answers.number import IntegerKey, NumberKey, ProbabilityKey
from grading.answers.order import OrderKey
from grading.answers.sets import SetKey
from grading.answers.table import TableKey

TYPES: dict[str, type[Key]] = {
    "number": NumberKey,
    "probability": ProbabilityKey,
    "integer": IntegerKey,
    "expression": ExpressionKey,
    "density": DensityKey,
    "distribution": DistributionKey,
    "interval": IntervalKey,
    "set": SetKey,
    "event": EventKey,
    "table": TableKey,
    "choice": ChoiceKey,
    "select": SelectKey,
    "order": OrderKey,
    "example": ExampleKey,
}
