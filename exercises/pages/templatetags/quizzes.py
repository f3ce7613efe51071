from datetime import datetime

from django import template
from django.utils.html import format_html

from exercises.quizzes.adjusting import describe_extension
from exercises.quizzes.sitting import to_stamp
from exercises.quizzes.timing import show_time

register = template.Library()
register.filter("stamp", to_stamp)
register.filter("terms", describe_extension)


@register.simple_tag(takes_context=True)
def when(context: template.Context, time: datetime) -> str:
    """A time on the course's clock, with its zone."""
    shown = show_time(time, context["request"].enrolment.course)
    return format_html('<time datetime="{}">{}</time>', time.isoformat(timespec="seconds"), shown)
