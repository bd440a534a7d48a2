from typing import Any

from django.db import migrations, models


def note_pars_already_beaten(apps: Any, schema_editor: Any) -> None:
    """What they were is lost, but for being at least a move longer."""
    beaten = apps.get_model("deals", "Deal").objects.using(schema_editor.connection.alias)
    beaten.exclude(par_by=None).update(beaten_par=models.F("par") + 1)


class Migration(migrations.Migration):
    dependencies = [
        ("deals", "0002_fairness"),
    ]

    operations = [
        migrations.AddField(
            model_name="deal",
            name="beaten_par",
            field=models.PositiveIntegerField(
                blank=True, help_text="What par was until a player first beat it.", null=True
            ),
        ),
        migrations.RunPython(note_pars_already_beaten, migrations.RunPython.noop),
    ]
