from typing import Any

import django.utils.timezone
from django.db import migrations, models

from accounts.zones import stored_zone


def date_the_memberships(apps: Any, schema_editor: Any) -> None:
    """By the zone that each member has now, which is the best that is known."""
    memberships = apps.get_model("clubs", "Membership").objects.using(
        schema_editor.connection.alias
    )
    rows = list(memberships.annotate(zone=models.F("player__timezone")))
    for row in rows:
        row.joined_on = row.joined_at.astimezone(stored_zone(row.zone)).date()
    memberships.bulk_update(rows, ["joined_on"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="membership",
            name="joined_on",
            field=models.DateField(
                default=django.utils.timezone.localdate, help_text="In their zone at the time."
            ),
        ),
        migrations.RunPython(date_the_memberships, migrations.RunPython.noop),
    ]
