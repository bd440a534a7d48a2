import django.core.validators
import django.utils.timezone
from django.db import migrations, models

import deals.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("deals", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Batch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(choices=deals.models.game_choices, max_length=40)),
                (
                    "difficulty",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=6,
                    ),
                ),
                (
                    "wanted",
                    models.PositiveIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="how many",
                    ),
                ),
                ("made", models.PositiveIntegerField(default=0, editable=False)),
                ("tried", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
            ],
            options={
                "verbose_name_plural": "batches",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Candidate",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("deals.deal",),
        ),
        migrations.CreateModel(
            name="DailyDeal",
            fields=[],
            options={
                "verbose_name_plural": "calendar of dailies",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("deals.deal",),
        ),
        migrations.CreateModel(
            name="NumberedDeal",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("deals.deal",),
        ),
    ]
