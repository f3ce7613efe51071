from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def carry_over(apps: Any, schema_editor: Any) -> None:
    for report in apps.get_model("gradebook", "Report").objects.exclude(reply=""):
        report.replies.create(
            text=report.reply, author_id=report.replied_by_id, created_at=report.replied_at
        )
    # Dropping a problem used to let marks fall, with no choice.
    apps.get_model("gradebook", "Regrade").objects.filter(kind="drop").update(may_fall=True)
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table with checks pending.


def carry_back(apps: Any, schema_editor: Any) -> None:
    for report in apps.get_model("gradebook", "Report").objects.exclude(replies=None):
        *_, last = replies = list(report.replies.order_by("pk"))
        report.reply = "\n\n".join(each.text for each in replies)
        report.replied_by_id, report.replied_at = last.author_id, last.created_at
        report.save()
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("gradebook", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Reply",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(max_length=2000)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AlterField(
            model_name="regrade",
            name="former_ruling",
            field=models.CharField(
                blank=True,
                choices=[
                    ("", "Marked as usual"),
                    ("dropped", "Dropped"),
                    ("optional", "Dropped, except where it raises a mark"),
                    ("credited", "Full marks for everyone"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="reply",
            name="author",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="reply",
            name="report",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="replies",
                to="gradebook.report",
            ),
        ),
        migrations.RunPython(carry_over, carry_back),
        migrations.RemoveConstraint(
            model_name="report",
            name="reply_is_signed",
        ),
        migrations.RemoveField(
            model_name="report",
            name="replied_at",
        ),
        migrations.RemoveField(
            model_name="report",
            name="replied_by",
        ),
        migrations.RemoveField(
            model_name="report",
            name="reply",
        ),
    ]
