from typing import Any

from django.conf import settings
from django.db import migrations, models


def settle_the_won(apps: Any, schema_editor: Any) -> None:
    theirs = {"player": models.OuterRef("player"), "deal": models.OuterRef("deal")}
    won = models.Exists(apps.get_model("results.Result").objects.filter(**theirs))
    attempts = apps.get_model("results.Attempt").objects.using(schema_editor.connection.alias)
    attempts.filter(won).update(settled=True)


class Migration(migrations.Migration):
    dependencies = [
        ("deals", "0001_initial"),
        ("results", "0005_checkpoint"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="settled",
            field=models.BooleanField(
                default=False,
                help_text="Known to be won: no search for unfinished games need read it.",
            ),
        ),
        migrations.RunPython(settle_the_won, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("settled", False)), fields=["player"], name="unsettled"
            ),
        ),
    ]
