import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import api.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("deals", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.DateTimeField(null=True)),
                ("assisted", models.BooleanField(default=False)),
                (
                    "hint_line",
                    models.TextField(
                        blank=True, help_text="The win that the last hint was part of."
                    ),
                ),
                (
                    "deal",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="deals.deal"),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "deal"), name="one_attempt")
                ],
            },
        ),
        migrations.CreateModel(
            name="Pardon",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_date", models.DateField()),
                (
                    "last_date",
                    models.DateField(blank=True, help_text="Leave empty for a single date."),
                ),
                ("reason", models.CharField(blank=True, max_length=200)),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        help_text="Leave empty to pardon everyone.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("last_date__gte", models.F("first_date"))),
                        name="pardon_runs_forward",
                        violation_error_message="The last date is before the first.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=api.ids.opaque_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("moves", models.TextField()),
                ("move_count", models.PositiveIntegerField()),
                ("score", models.PositiveIntegerField(null=True)),
                ("seconds", models.PositiveIntegerField(null=True)),
                ("assisted", models.BooleanField()),
                (
                    "credited_date",
                    models.DateField(help_text="The daily's date, if won on time.", null=True),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="first won at"
                    ),
                ),
                (
                    "line_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="line sent at"
                    ),
                ),
                (
                    "deal",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="deals.deal"),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["player", "-created_at"], name="history")],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "deal"), name="one_result")
                ],
            },
        ),
    ]
