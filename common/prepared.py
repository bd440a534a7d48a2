"""Statements that are compiled once, for the requests that every player makes every day.

The ORM takes several times longer to build a query than the database takes to answer it. These are
still written as querysets and models, so they follow the schema and run on both databases.
"""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators

from common.plans import plan_keeping_cursor

Row = TypeVar("Row")


class Blank(Expression):
    """A value in a prepared query, given by name each time that it runs. It is never None."""

    def __init__(self, name: str) -> None:
        super().__init__(Field())
        self.name = name

    def as_sql(self, *_: Any, **__: Any) -> tuple[str, Any]:
        return "%s", [self]

    def filled(self, values: dict[str, object]) -> object:
        value = values[self.name]
        if isinstance(value, datetime):
            return connection.ops.adapt_datetimefield_value(value)
        if isinstance(value, date):
            return connection.ops.adapt_datefield_value(value)
        return value.pk if isinstance(value, Model) else value


class _Compiled(NamedTuple):
    sql: str
    params: Sequence[object]
    converters: list[tuple[int, Callable[..., object], Expression]]
    build: Callable[[list[object]], Any]


class Prepared(Generic[Row]):
    """A queryset with blanks. It gives models with what they select and annotate, or tuples.

    `is_skewed` has it planned at every run: some values match a million rows, and most match one.
    """

    def __init__(self, rows: QuerySet[Any, Row], *, is_skewed: bool = False) -> None:
        self.rows, self.is_skewed = rows, is_skewed

    def all(self, **values: object) -> list[Row]:
        return self._run(values)

    def one(self, **values: object) -> Row | None:
        """The row that a unique key names, if there is one."""
        return next(iter(self._run(values)), None)

    def page(self, offset: int, limit: int, **values: object) -> list[Row]:
        return self._run(values, f" LIMIT {limit:d} OFFSET {offset:d}")

    def _run(self, values: dict[str, object], ending: str = "") -> list[Row]:
        sql, params, converters, build = self._compiled
        filled: list[Any] = [one.filled(values) if type(one) is Blank else one for one in params]
        database, sql = connections[DEFAULT_DB_ALIAS], sql + ending
        cursor = database.cursor() if self.is_skewed else plan_keeping_cursor(database, sql)
        cursor.execute(sql, filled)
        rows = [list(row) for row in cursor.fetchall()]
        for row in rows:
            for place, convert, column in converters:
                row[place] = convert(row[place], column, database)
        return [build(row) for row in rows]

    @cached_property
    def _compiled(self) -> _Compiled:
        """On first use, when there is a database to compile for."""
        compiler: Any = self.rows.query.clone().get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        by_place = compiler.get_converters([column for column, *_ in compiler.select])
        converters = [(at, one, column) for at, (some, column) in by_place.items() for one in some]
        build = tuple if compiler.query.selected else _model_builder(compiler)
        return _Compiled(sql, params, converters, build)


def _model_builder(compiler: Any) -> Callable[[list[object]], Model]:
    """What Django's `ModelIterable` does with each row."""
    model, places = compiler.klass_info["model"], compiler.klass_info["select_fields"]
    names = [compiler.select[place][0].target.attname for place in places]
    populators = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def build(row: list[object]) -> Model:
        instance: Model = model.from_db(DEFAULT_DB_ALIAS, names, row[places[0] : places[-1] + 1])
        for populator in populators:
            populator.populate(row, instance)
        for name, place in compiler.annotation_col_map.items():
            setattr(instance, name, row[place])
        return instance

    return build


def store(row: Model, *unique: str, overwrite: bool = True) -> bool:
    """Insert the row, or overwrite the one with the same `unique` fields. False if neither."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insertion(type(row), unique, overwrite)
    cursor = plan_keeping_cursor(database, sql)
    cursor.execute(
        sql, [one.get_db_prep_save(getattr(row, one.attname), database) for one in fields]
    )
    return bool(cursor.rowcount)


@cache
def _insertion(
    model: type[Model], unique: tuple[str, ...], overwrite: bool
) -> tuple[str, list["Field[Any, Any]"]]:
    meta, quote = model._meta, connection.ops.quote_name
    fields = [one for one in meta.fields if not one.generated and one is not meta.auto_field]
    columns = {one.name: quote(str(one.column)) for one in fields}
    changes = [
        f"{columns[name]} = EXCLUDED.{columns[name]}" for name in columns if name not in unique
    ]
    sql = f"""
        INSERT INTO {quote(meta.db_table)} ({", ".join(columns.values())})
        VALUES ({", ".join(["%s"] * len(fields))})
        ON CONFLICT ({", ".join(columns[name] for name in unique)})
        DO {"UPDATE SET " + ", ".join(changes) if overwrite else "NOTHING"}
    """
    return sql, fields
