"""Day totals gain their moves over par, which rank every board that is not yet final."""

from typing import Any

from django.db import migrations, models
from django.db.models import Case, F, OuterRef, Subquery, Sum, When
from django.db.models.functions import Cast, Coalesce
from django.utils import timezone

from deals.calendar import DAY, open_dates

BAND = ((100 - F("wins")) * 100 + F("assisted")) * 2**16 + Case(
    When(by_move_count=True, then="move_count"), default="over_par"
)


def count_over_par(apps: Any, schema_editor: Any) -> None:
    def rows(name: str) -> Any:
        return apps.get_model("results", name).objects.using(schema_editor.connection.alias)

    theirs = {"player": OuterRef("player"), "deal__daily__date": OuterRef("date")}
    wins = rows("Result").filter(**theirs, ranked=True, hidden=False).values("player")
    over_par = Subquery(wins.annotate(total=Sum(F("move_count") - F("deal__par"))).values("total"))
    last_final = open_dates(timezone.now())[0] - DAY
    is_final = models.Q(date__lte=last_final)
    rows("DayTotal").update(over_par=Coalesce(over_par, 0), by_move_count=is_final)
    if rows("DayTotal").filter(is_final).exists():
        rows("OldBoards").create(last_date=last_final)


class Migration(migrations.Migration):
    dependencies = [("results", "0006_settled_attempts")]

    operations = [
        migrations.CreateModel(
            name="OldBoards",
            fields=[("last_date", models.DateField(primary_key=True, serialize=False))],
        ),
        # A generated column cannot be altered, so it is made anew.
        migrations.RemoveIndex(model_name="daytotal", name="day_board"),
        migrations.RemoveField(model_name="daytotal", name="standing"),
        migrations.AddField(
            model_name="daytotal",
            name="by_move_count",
            field=models.BooleanField(db_default=False, help_text="Its date is of OldBoards."),
        ),
        migrations.AddField(
            model_name="daytotal", name="over_par", field=models.IntegerField(db_default=0)
        ),
        migrations.AddField(
            model_name="daytotal",
            name="standing",
            field=models.GeneratedField(
                db_persist=True,
                expression=Cast(BAND, models.BigIntegerField()) * 2**32
                + Coalesce("seconds", 2**31 - 1),
                output_field=models.BigIntegerField(),
            ),
        ),
        migrations.AddIndex(
            model_name="daytotal",
            index=models.Index(fields=["date", "standing", "player"], name="day_board"),
        ),
        migrations.RunPython(count_over_par, migrations.RunPython.noop),
    ]
