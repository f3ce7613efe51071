"""The variants that a regrade marks against: each one shown, worked again with its new key."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from django.db import transaction

from exercises.attempts.actions import Refused
from exercises.attempts.scoring import part_letter
from exercises.gradebook.models import Regrade
from exercises.problems.jobs import Progress
from exercises.problems.models import AcceptedAnswer, ProblemVersion, Variant
from exercises.quizzes.models import Candidate
from grading.problems.errors import ProblemError
from grading.problems.source import ProblemSource
from grading.problems.worker import remake_variant
from grading.variant import Part
from grading.variant import Variant as Frozen

Accepted = list[list[str]]  # Pairs of a part's name and an answer.
AT_ONCE = 2


def current_key(candidate: Candidate) -> tuple[ProblemVersion, Accepted]:
    """What the problem is marked against now."""
    key = candidate.stock.select_related("marked_against__version").earliest("pk").marked_against
    return key.version, _accepted_by(key)


def read_key_ids(candidate: Candidate) -> dict[int, int]:
    """For each variant that is stocked or was dealt, the one that marks it now."""
    return {
        **dict(candidate.questions.values_list("work__variant", "work__marked_against")),
        **dict(candidate.stock.values_list("variant", "marked_against")),
    }


def find_formula(source: ProblemSource, name: str) -> str:
    """A part's key, if that is a formula. Another answer to any other part is matched as read."""
    part = next(each for each in source.parts if each.name == name)
    return "" if part.conditions else part.answer


def make_keys(regrade: Regrade, progress: Progress) -> dict[int, Variant]:
    """By the id of the variant shown. Those made before are used again. Raises `Refused`."""
    variants = Variant.objects.defer("data")
    shown = list(variants.filter(pk__in=read_key_ids(regrade.candidate)).order_by("pk"))
    made = variants.filter(remade_from__in=shown, version=regrade.version_id)
    keys = {each.pk: each for each in shown if each.version_id == regrade.version_id}
    bases = {pk: each.frozen for pk, each in keys.items()}
    if regrade.accepted:
        keys = {}
    for each in made.prefetch_related("accepted"):
        assert each.remade_from_id is not None
        bases[each.remade_from_id] = each.frozen
        if _accepted_by(each) == regrade.accepted:
            keys[each.remade_from_id] = each
    wanted = [(each, each.frozen) for each in shown if each.pk not in keys]
    source = regrade.version.source
    with ThreadPoolExecutor(AT_ONCE) as pool:
        worked = pool.map(
            lambda pair: _work_out(source, regrade.accepted, pair[1], bases.get(pair[0].pk)), wanted
        )
        for (variant, _), (base, others) in zip(wanted, worked, strict=True):
            keys[variant.pk] = _store(regrade, variant, base, others)
            progress(len(keys))
    return keys


def describe_changes(regrade: Regrade, keys: dict[int, Variant]) -> list[str]:
    """How the new keys differ from the present ones, in sentences for the preview."""
    present = read_key_ids(regrade.candidate)
    variants = Variant.objects.defer("data").in_bulk([*present, *present.values()])
    pairs = [(variants[present[pk]].frozen, key.frozen) for pk, key in keys.items()]
    notes = []
    for place, name in enumerate(part.name for part in regrade.version.source.parts):
        shown = [(_key_words(old.part(name)), _key_words(new.part(name))) for old, new in pairs]
        if changed := [(old, new) for old, new in shown if old != new]:
            notes.append(
                f"The key to part ({part_letter(place)}) changes in {len(changed)} of"
                f" {len(pairs)} variants, in one of them from {changed[0][0]} to {changed[0][1]}."
            )
    if any(variants[pk].fingerprint != key.fingerprint for pk, key in keys.items()):
        notes.append(
            "The mended problem is worded differently from the one that students were given, which"
            " they go on seeing. Check that its key answers the question that they were asked."
        )
    return notes


def _key_words(part: Part) -> str:
    return " ".join((part.key_shown.source if part.options else part.key_text).split())[:200]


def _accepted_by(variant: Variant) -> Accepted:
    return [[each.part, each.answer] for each in variant.accepted.all()]


def _work_out(
    source: ProblemSource, accepted: Accepted, shown: Frozen, base: Frozen | None
) -> tuple[Frozen, list[Frozen | None]]:
    try:
        base = base or _mend(source, shown)
        return base, [
            remake_variant(_with_key(source, part, answer), shown)
            if find_formula(source, part)
            else None
            for part, answer in accepted
        ]
    except ProblemError as error:
        raise Refused(
            f"This cannot be worked from the values that the students were given. {error}"
        ) from None


def _mend(source: ProblemSource, shown: Frozen) -> Frozen:
    """Its parts keep the points that the student was told."""
    if [part.name for part in source.parts] != [part.name for part in shown.parts]:
        names = ", ".join(part.name for part in shown.parts)
        raise Refused(f"The mended problem must have the parts that students answered: {names}.")
    try:
        mended = remake_variant(source, shown)
    except ProblemError:
        # With these values a listed mistake may equal the new key. They cannot be drawn again.
        parts = tuple(part.model_copy(update={"mistakes": ()}) for part in source.parts)
        mended = remake_variant(source.model_copy(update={"parts": parts}), shown)
    pairs = list(zip(mended.parts, shown.parts, strict=True))
    for new, old in pairs:
        if _fields_of(new) != _fields_of(old):
            raise Refused(f"The part {old.name} now has other fields than students filled in.")
    return replace(mended, parts=tuple(replace(new, points=old.points) for new, old in pairs))


def _fields_of(part: Part) -> tuple[object, ...]:
    return part.type if part.options else "", len(part.rows), len(part.columns), len(part.labels)


def _with_key(source: ProblemSource, name: str, formula: str) -> ProblemSource:
    """The problem as far as this part, which has the formula for a key that nothing checks."""
    names = [part.name for part in source.parts]
    *before, part = source.parts[: names.index(name) + 1]
    parts = (
        *(each.model_copy(update={"mistakes": (), "check": ()}) for each in before),
        part.model_copy(update={"mistakes": (), "check": (), "answer": formula}),
    )
    return source.model_copy(update={"parts": parts, "solution": ""})


@transaction.atomic
def _store(
    regrade: Regrade, shown: Variant, base: Frozen, others: Sequence[Frozen | None]
) -> Variant:
    variant = shown.remakes.create(
        version=regrade.version,
        fingerprint=base.fingerprint,
        draw_print=base.draw_print,
        seed=base.seed,
        data=base.to_json(),
    )
    AcceptedAnswer.objects.bulk_create(
        AcceptedAnswer(variant=variant, part=part, answer=answer, data=other and other.to_json())
        for (part, answer), other in zip(regrade.accepted, others, strict=True)
    )
    return variant
