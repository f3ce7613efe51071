from typing import Any

from django import template

from exercises.pages.symbols import list_symbols
from exercises.practice.levels import MASTERED
from exercises.practice.mastery import Mastery
from exercises.problems.models import Skill

register = template.Library()

register.filter("symbols", list_symbols)


@register.filter
def stage(mastery: Mastery, skill: Skill) -> str:
    return mastery.stage(skill.pk)


@register.inclusion_tag("student/skill.html")
def skill_level(mastery: Mastery, skill: Skill) -> dict[str, Any]:
    """A skill's name and stage, with a bar that is full when it is mastered."""
    filled = min(mastery.levels.get(skill.pk, 0) / MASTERED, 1)
    return {"skill": skill, "stage": mastery.stage(skill.pk), "filled": int(100 * filled)}
