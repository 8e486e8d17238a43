"""The class database's tables, schema 2."""

from dataclasses import fields
from typing import Any

import sqlalchemy as sql
from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text

from webapp.classroom.migrations import MIGRATIONS
from webapp.classroom.room import Pupil, Room

SCHEMA_VERSION = 2

metadata = sql.MetaData()
schema = Table("turntwo_schema", metadata, Column("version", Integer, nullable=False))


def _columns(kept: type[Room | Pupil]) -> list[Column[Any]]:
    """A column for each field. So a new field is a new schema: tests/classroom pins each released one."""
    types: dict[object, Any] = {str: Text, int: BigInteger, bool: Boolean}
    return [
        Column(each.name, types.get(each.type, sql.JSON), nullable=False, primary_key=each.name == "code")
        for each in fields(kept)
    ]


classes = Table("turntwo_classes", metadata, *_columns(Room))
pupils = Table(
    "turntwo_pupils",
    metadata,
    Column("code", sql.ForeignKey(classes.c.code, ondelete="CASCADE"), primary_key=True),
    Column("token", Text, primary_key=True),  # Its hash.
    *_columns(Pupil),
)
keys = Table(  # Which teachers' keys open which classes.
    "turntwo_keys",
    metadata,
    Column("code", sql.ForeignKey(classes.c.code, ondelete="CASCADE"), primary_key=True),
    Column("token", Text, primary_key=True, index=True),  # Its hash.
)


class NewerSchema(Exception):
    """The tables were made by a later Turn Two, and must be left alone."""


def set_up(connection: sql.Connection) -> None:
    """Make the tables, or migrate them. The caller's transaction keeps other workers out meanwhile."""
    if not sql.inspect(connection).has_table(schema.name):
        metadata.create_all(connection)
        connection.execute(schema.insert().values(version=SCHEMA_VERSION))
    version = connection.execute(sql.select(schema.c.version)).scalar_one()
    if version < SCHEMA_VERSION:
        _migrate(connection, version)
    elif version > SCHEMA_VERSION:
        raise NewerSchema(f"it has schema {version}, and this app reads schema {SCHEMA_VERSION}")


def _migrate(connection: sql.Connection, version: int) -> None:
    """Take every row out, and put it back into new tables. Both databases undo all of that if any of it fails."""
    found = sql.MetaData()
    old = [Table(table.name, found, autoload_with=connection) for table in (classes, pupils)]
    rows = [[dict(row) for row in connection.execute(table.select()).mappings()] for table in old]
    for each in range(version, SCHEMA_VERSION):
        MIGRATIONS[each](*rows)
    found.drop_all(connection)
    metadata.create_all(connection)
    # A field that is new since then takes its default.
    rooms = [vars(Room(**row)) for row in rows[0]]
    seated = [{key: row.pop(key) for key in ("code", "token")} | vars(Pupil(**row)) for row in rows[1]]
    for table, content in ((classes, rooms), (pupils, seated)):
        if content:
            connection.execute(table.insert(), content)
    connection.execute(schema.update().values(version=SCHEMA_VERSION))
