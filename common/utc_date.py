"""The UTC date of an instant, in a form that both databases can index."""

from typing import Any

from django.db.models import DateField, Func


class UTCDate(Func):
    """TruncDate calls Python on SQLite, so no other program could check or change its index."""

    template = "date(%(expressions)s)"
    output_field = DateField()

    def as_postgresql(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "(%(expressions)s AT TIME ZONE 'UTC')::date"
        return self.as_sql(compiler, connection, template=template, **context)
