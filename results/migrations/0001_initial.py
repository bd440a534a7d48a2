import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.comparison
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import api.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("deals", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="StreakEntry",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("current", models.IntegerField()),
                ("best", models.IntegerField()),
                (
                    "stale_at",
                    models.DateTimeField(db_index=True, help_text="It may fall then.", null=True),
                ),
                (
                    "standing",
                    models.GeneratedField(
                        db_persist=True,
                        expression=django.db.models.expressions.CombinedExpression(
                            django.db.models.expressions.CombinedExpression(
                                django.db.models.functions.comparison.Cast(
                                    django.db.models.expressions.CombinedExpression(
                                        models.F("current"), "*", models.Value(-1)
                                    ),
                                    models.BigIntegerField(),
                                ),
                                "*",
                                models.Value(4294967296),
                            ),
                            "+",
                            models.Value(0),
                        ),
                        output_field=models.BigIntegerField(),
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["standing", "player"], name="streak_board")],
            },
        ),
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
                ("moves", models.TextField(blank=True, help_text="The saved game.")),
                (
                    "percent",
                    models.PositiveSmallIntegerField(default=0, help_text="How far it has got."),
                ),
                ("version", models.PositiveIntegerField(default=0, help_text="Counts the saves.")),
                ("saved_at", models.DateTimeField(null=True)),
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
            name="DayTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("wins", models.IntegerField()),
                ("assisted", models.IntegerField()),
                ("move_count", models.IntegerField()),
                ("seconds", models.IntegerField(null=True)),
                (
                    "standing",
                    models.GeneratedField(
                        db_persist=True,
                        expression=django.db.models.expressions.CombinedExpression(
                            django.db.models.expressions.CombinedExpression(
                                django.db.models.functions.comparison.Cast(
                                    django.db.models.expressions.CombinedExpression(
                                        django.db.models.expressions.CombinedExpression(
                                            django.db.models.expressions.CombinedExpression(
                                                django.db.models.expressions.CombinedExpression(
                                                    django.db.models.expressions.CombinedExpression(
                                                        models.Value(100), "-", models.F("wins")
                                                    ),
                                                    "*",
                                                    models.Value(100),
                                                ),
                                                "+",
                                                models.F("assisted"),
                                            ),
                                            "*",
                                            models.Value(65536),
                                        ),
                                        "+",
                                        models.F("move_count"),
                                    ),
                                    models.BigIntegerField(),
                                ),
                                "*",
                                models.Value(4294967296),
                            ),
                            "+",
                            django.db.models.functions.comparison.Coalesce("seconds", 2147483647),
                        ),
                        output_field=models.BigIntegerField(),
                    ),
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
                "indexes": [models.Index(fields=["date", "standing", "player"], name="day_board")],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "date"), name="one_total_a_day")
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
                    "ranked",
                    models.BooleanField(
                        default=True, help_text="It came while the board was open."
                    ),
                ),
                (
                    "hidden",
                    models.BooleanField(default=False, help_text="Only its player sees it."),
                ),
                (
                    "standing",
                    models.GeneratedField(
                        db_persist=True,
                        expression=django.db.models.expressions.CombinedExpression(
                            django.db.models.expressions.CombinedExpression(
                                django.db.models.functions.comparison.Cast(
                                    django.db.models.expressions.CombinedExpression(
                                        django.db.models.expressions.CombinedExpression(
                                            django.db.models.functions.comparison.Cast(
                                                "assisted", models.IntegerField()
                                            ),
                                            "*",
                                            models.Value(65536),
                                        ),
                                        "+",
                                        models.F("move_count"),
                                    ),
                                    models.BigIntegerField(),
                                ),
                                "*",
                                models.Value(4294967296),
                            ),
                            "+",
                            django.db.models.functions.comparison.Coalesce("seconds", 2147483647),
                        ),
                        output_field=models.BigIntegerField(),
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
                "indexes": [
                    models.Index(fields=["player", "-created_at"], name="history"),
                    models.Index(fields=["player", "credited_date"], name="won_dates"),
                    models.Index(
                        condition=models.Q(("hidden", False), ("ranked", True)),
                        fields=["deal", "standing", "player"],
                        name="board",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "deal"), name="one_result")
                ],
            },
        ),
    ]
