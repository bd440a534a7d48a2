from typing import TypeVar

from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)


def the_one(rows: QuerySet[Row]) -> Row | None:
    """The row that a unique key names, if there is one.

    Not `first()`: its ORDER BY and LIMIT can tempt PostgreSQL to walk the whole table by id.
    """
    return next(iter(rows), None)
