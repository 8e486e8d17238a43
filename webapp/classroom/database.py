"""The class database, schema 1: its tables, and connections that fail fast and recover by themselves."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql
from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from webapp.classroom.room import SWITCHES, Unavailable

SCHEMA_VERSION = 1
CONNECTIONS = 4
WAIT_SECONDS = 2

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

_CAUSES = {
    "SQLITE_FULL": "The disk that holds the data folder is full.",
    "SQLITE_IOERR": "The disk that holds the data folder is full or failing.",
    "SQLITE_READONLY": "The data folder is read-only.",
    "SQLITE_CANTOPEN": "The data folder is missing or read-only.",
    "SQLITE_NOTADB": "The class database in the data folder is damaged.",
    "SQLITE_CORRUPT": "The class database in the data folder is damaged.",
}


class Database:
    def __init__(self, location: str) -> None:
        """`location` is a PostgreSQL address or the path of an SQLite file. Nothing is opened yet."""
        self._file = None if "://" in location else Path(location)
        pool = {
            # SQLite has one writer anyway, and queueing for one connection is quicker than its sleep-and-retry.
            "pool_size": 1 if self._file else CONNECTIONS,
            "max_overflow": 0,
            "pool_timeout": WAIT_SECONDS,
            "hide_parameters": True,
        }
        if self._file:
            self.engine = sql.create_engine(sql.URL.create("sqlite", database=location), **pool)
            sql.event.listen(self.engine, "connect", lambda connection, _: connection.executescript(_PRAGMAS))
        else:
            url = sql.make_url(location).set(drivername="postgresql+psycopg")
            waits = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 5000 * WAIT_SECONDS}
            self.engine = sql.create_engine(url, pool_pre_ping=True, connect_args=waits, **pool)
        self._ready = False
        self._failure = ""
        self._probe = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        """After a failure, one request at a time tries again. The rest are refused at once, so that a class's
        polling can't tie up the threads that serve the other pages."""
        probing = bool(self._failure)
        if probing and not self._probe.acquire(blocking=False):
            raise Unavailable(self._failure)
        try:
            if not self._ready:
                self._prepare()
            with self.engine.begin() as connection:
                self._failure = ""
                yield connection
        except IntegrityError:
            raise
        except (DBAPIError, PoolTimeout, OSError) as error:
            self._failure = _cause(error)
            raise Unavailable(self._failure) from error
        finally:
            if probing:
                self._probe.release()

    def _prepare(self) -> None:
        if self._file and not self._file.exists():
            self._file.touch(mode=0o600)
        with self.engine.begin() as connection:
            # Several workers may find an empty database at once.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self._file else "SELECT pg_advisory_xact_lock(486)")
            if not sql.inspect(connection).has_table(schema.name):
                metadata.create_all(connection)
                connection.execute(schema.insert().values(version=SCHEMA_VERSION))
            version = connection.scalar(sql.select(schema.c.version))
        if version != SCHEMA_VERSION:
            raise Unavailable(f"The class database is from a newer Turn Two (schema {version}). Upgrade the app.")
        self._ready = True


# With WAL and synchronous=NORMAL, a commit survives the death of the process without waiting for the disk.
_PRAGMAS = "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"


def _cause(error: Exception) -> str:
    """Name the cause without the driver's own words, which can hold an address or a user's name."""
    if isinstance(error, OSError):
        return f"The data folder can't be written to: {error.strerror}."
    name = getattr(getattr(error, "orig", None), "sqlite_errorname", "")
    return _CAUSES.get("_".join(name.split("_")[:2]), "The class database isn't answering.")
