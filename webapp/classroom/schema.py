"""The class database's tables, schema 1."""

import sqlalchemy as sql
from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text

from webapp.classroom.room import SWITCHES

SCHEMA_VERSION = 1

metadata = sql.MetaData()
schema = Table("turntwo_schema", metadata, Column("version", Integer, nullable=False))
classes = Table(
    "turntwo_classes",
    metadata,
    Column("code", Text, primary_key=True),
    *(Column(name, Text, nullable=False) for name in ("teacher", "lesson_name", "step", "revealed", "board")),
    *(Column(name, Boolean, nullable=False) for name in SWITCHES),
    *(Column(name, BigInteger, nullable=False) for name in ("spotlight", "frame", "version", "activity", "used_at")),
)
pupils = Table(
    "turntwo_pupils",
    metadata,
    Column("code", sql.ForeignKey(classes.c.code, ondelete="CASCADE"), primary_key=True),
    Column("token", Text, primary_key=True),  # Its hash.
    Column("seat", BigInteger, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("name", "step", "own", "spare")),
    Column("answers", sql.JSON, nullable=False),
)


class NewerSchema(Exception):
    """The tables were made by a later Turn Two, and must be left alone."""


def set_up(connection: sql.Connection) -> None:
    """Make the tables if they are missing. The caller's transaction keeps other workers out meanwhile."""
    if not sql.inspect(connection).has_table(schema.name):
        metadata.create_all(connection)
        connection.execute(schema.insert().values(version=SCHEMA_VERSION))
    version = connection.scalar(sql.select(schema.c.version))
    if version != SCHEMA_VERSION:
        raise NewerSchema(f"it has schema {version}, and this app reads schema {SCHEMA_VERSION}")
