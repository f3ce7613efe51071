import secrets
from typing import Any

from django.db import migrations, models


def make_key(apps: Any, schema_editor: Any) -> None:
    apps.get_model("st2334site", "SecretKey").objects.create(value=secrets.token_urlsafe(50))


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="SecretKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.CharField(max_length=100)),
            ],
        ),
        migrations.RunPython(make_key, migrations.RunPython.noop),
    ]
