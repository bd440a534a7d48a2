import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import api.ids
import deals.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Deal",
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
                ("game", models.CharField(choices=deals.models.game_choices, max_length=40)),
                ("seed", models.TextField(blank=True, help_text="A pasted deck has none.")),
                ("deck", models.TextField(help_text="The cards in dealing order.")),
                ("winnable", models.BooleanField(null=True)),
                ("line", models.TextField(blank=True, help_text="The best winning line known.")),
                ("par", models.PositiveIntegerField(blank=True, null=True)),
                ("par_proven", models.BooleanField(default=False)),
                (
                    "difficulty",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=6,
                    ),
                ),
                ("quick_wins", models.FloatField(blank=True, null=True)),
                (
                    "waiting",
                    models.BooleanField(
                        default=False, help_text="The solver has yet to do it justice."
                    ),
                ),
                (
                    "shelf",
                    models.CharField(
                        choices=[
                            ("reserve", "Reserve"),
                            ("candidate", "Candidate"),
                            ("daily", "Daily"),
                            ("numbered", "Numbered"),
                            ("free", "Free play"),
                        ],
                        default="free",
                        max_length=9,
                    ),
                ),
                (
                    "secret",
                    models.BooleanField(default=False, help_text="No player has been offered it."),
                ),
                ("number", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "retired",
                    models.BooleanField(
                        default=False, help_text="Unlisted, but it keeps its number."
                    ),
                ),
                (
                    "note",
                    models.CharField(blank=True, help_text="For curators only.", max_length=200),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "dealt_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="When last handed out."
                    ),
                ),
                (
                    "raced_until",
                    models.DateTimeField(blank=True, help_text="Sealed until then.", null=True),
                ),
                (
                    "par_by",
                    models.ForeignKey(
                        blank=True,
                        help_text="The player who beat the solver.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="pars",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Daily",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField()),
                ("game", models.CharField(choices=deals.models.game_choices, max_length=40)),
                (
                    "pinned",
                    models.BooleanField(default=False, help_text="A curator chose this deal."),
                ),
                (
                    "deal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, to="deals.deal"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "dailies",
            },
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(fields=["shelf", "game", "difficulty"], name="shelves"),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                condition=models.Q(("waiting", True)), fields=["created_at"], name="solver_queue"
            ),
        ),
        migrations.AddConstraint(
            model_name="deal",
            constraint=models.UniqueConstraint(fields=("game", "deck"), name="one_deal_a_deck"),
        ),
        migrations.AddConstraint(
            model_name="deal",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_deal_a_number"),
        ),
        migrations.AddConstraint(
            model_name="deal",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("number", None),
                    models.Q(("par__isnull", False), ("secret", False), ("shelf", "numbered")),
                    _connector="OR",
                ),
                name="numbered_is_public_and_won",
            ),
        ),
        migrations.AddConstraint(
            model_name="daily",
            constraint=models.UniqueConstraint(fields=("date", "game"), name="one_daily_a_game"),
        ),
    ]
