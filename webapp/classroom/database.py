"""Transactions on the class database: they fail fast, say why, and recover by themselves.

To *scrub* is to rebuild SQLite's file and empty its write-ahead log, since both keep old copies of deleted rows.
"""

import math
import re
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from weakref import WeakValueDictionary

import msgspec
import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError

from webapp.classroom.gate import STALL_SECONDS, Fault, Gate
from webapp.classroom.room import Unavailable
from webapp.classroom.schema import NewerSchema, set_up
from webapp.language import _

CONNECTIONS = 4
LOCK_SECONDS = 2  # How long a transaction waits for a PostgreSQL row.
SCRUB_SECONDS = 0.25  # How long a scrub waits for other readers, such as a backup,
RESCRUB_SECONDS = 5  # and how soon it tries again.

_PRAGMAS = """
    PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;
    PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY
"""
_LOCK_TIMEOUT = "55P03"


def _sentence(kind: str) -> str:
    """What a page says. The driver's own words can hold an address or a user's name, so they go to stderr alone."""
    return {
        "SQLITE_FULL": _("The disk that holds the data folder is full."),
        "SQLITE_IOERR": _("The disk that holds the data folder is full or failing."),
        "SQLITE_READONLY": _("The data folder is read-only."),
        "SQLITE_CANTOPEN": _("The data folder is missing or read-only."),
        "SQLITE_NOTADB": _("The class database in the data folder is damaged."),
        "SQLITE_CORRUPT": _("The class database in the data folder is damaged."),
        "folder": _("The data folder is missing or can't be written to."),
        "moved": _("The class database was removed or replaced while the app was running."),
        "newer": _("The class database is from a newer Turn Two. Upgrade the app."),
        _LOCK_TIMEOUT: _("Something else is holding this class in the database."),
    }.get(kind, _("The class database isn't answering."))


def _fault(error: BaseException) -> Fault:
    if isinstance(error, NewerSchema):
        return Fault("newer", str(error))
    if isinstance(error, OSError):
        return Fault("folder", str(error))
    driver = getattr(error, "orig", error)
    if name := getattr(driver, "sqlite_errorname", ""):
        return Fault("_".join(name.split("_")[:2]), f"{driver} ({name})")
    # After its first line, a PostgreSQL error can quote a row.
    return Fault(getattr(driver, "sqlstate", None) or "", str(driver).partition("\n")[0])


class Database:
    def __init__(self, location: str) -> None:
        """`location` is a PostgreSQL address or the path of an SQLite file. Nothing is opened yet."""
        self._file = None if "://" in location else Path(location)
        # SQLite has one writer anyway, and queueing for one connection is quicker than its sleep-and-retry.
        width = 1 if self._file else CONNECTIONS
        pool = {
            "pool_size": width,
            "max_overflow": 0,
            "hide_parameters": True,
            "json_deserializer": msgspec.json.decode,
        }
        self._paths: list[Path] = []
        if self._file:
            real = self._file.resolve() if self._file.is_symlink() else self._file
            self._paths = [self._file, Path(f"{real}-wal")]
            url = sql.URL.create("sqlite", database=location)
            self.engine = sql.create_engine(url, connect_args={"timeout": STALL_SECONDS}, **pool)
            sql.event.listen(self.engine, "connect", lambda connection, _: _configure(connection))
        else:
            url = sql.make_url(location).set(drivername="postgresql+psycopg")
            options = {
                "connect_timeout": STALL_SECONDS,
                "tcp_user_timeout": 10_000,
                "client_encoding": "utf8",  # Otherwise an SQL_ASCII database answers in bytes.
                "prepare_threshold": None,  # A pooler may give each transaction a different server connection.
            }
            self.engine = sql.create_engine(url, pool_pre_ping=True, connect_args=options, **pool)
        # A new connection may lead to a new database.
        sql.event.listen(self.engine, "connect", lambda *_: setattr(self, "_ready", False))
        self._ready = False
        self._opened: list[tuple[int, int] | None] = []
        self._scrub_at = math.inf
        self._gate = Gate(width)
        self._rows: WeakValueDictionary[str, Gate] = WeakValueDictionary()
        self._held: dict[str, Gate] = {}  # Keeps the gates of rows that something else holds.
        self._books = threading.Lock()

    @contextmanager
    def transaction(self, locking: str = "", erasing: bool = False) -> Iterator[sql.Connection]:
        """A change that someone will be told is saved passes `locking`, the name of the row that it locks. If it
        leaves without an exception, a restart will find it. `erasing` says that what it deletes must leave no trace.
        """
        with self._row(locking), self._connection(bool(locking)) as connection:
            with connection.begin():
                if locking:
                    self._limit_lock_wait(connection)
                yield connection
            if locking:
                if self._files() != self._opened:
                    raise self._moved()
                self._gate.logged.clear()  # Only a change shows that a fault is over: a full disk can still be read.
            if self._file and (erasing or time.monotonic() > self._scrub_at):
                self._scrub(connection)

    @contextmanager
    def _row(self, name: str) -> Iterator[None]:
        """Changes to one PostgreSQL row queue here, so that a locked row takes one connection and not all."""
        gate = None
        if name and not self._file:
            with self._books:
                gate = self._rows.setdefault(name, Gate(1))
        try:
            with gate.entered() if gate else nullcontext():
                yield
        except Fault as fault:
            if gate and fault.kind == _LOCK_TIMEOUT:
                self._held[name] = gate
                self._log(Fault(fault.kind, f"{name}: {fault.cause}"), gate)
            else:
                self._log(fault, self._gate)
            raise Unavailable(_sentence(fault.kind)) from None
        if held := self._held.pop(name, None):
            held.logged.clear()

    @contextmanager
    def _connection(self, changing: bool) -> Iterator[sql.Connection]:
        with self._gate.entered(changing):
            try:
                if self._file:
                    self._follow_files(self._file)
                with self.engine.connect() as connection:
                    if not self._ready:
                        self._prepare(connection)
                    yield connection
                return
            except IntegrityError:
                raise
            except (DBAPIError, OSError, NewerSchema) as error:
                if isinstance(error, ProgrammingError):  # The tables may be gone, behind a connection that lives on.
                    self._ready = False
                fault = _fault(error)
                if fault.kind != _LOCK_TIMEOUT:
                    raise fault from error
        raise fault  # Outside the gate, because one locked row says nothing about the others.

    def _prepare(self, connection: sql.Connection) -> None:
        with connection.begin():
            # Several workers may find an empty database at once.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self._file else "SELECT pg_advisory_xact_lock(486)")
            self._opened = self._files()
            set_up(connection)
        self._ready = True

    def _limit_lock_wait(self, connection: sql.Connection) -> None:
        if not self._file:  # LOCAL, because a pooler shares the session with others.
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s'")

    def _log(self, fault: Fault, gate: Gate) -> None:
        url = self.engine.url
        cause = re.sub(r"[^\s'\"]+@", "***@", fault.cause)  # An unescaped @ leaves part of a password in the host.
        for password in filter(None, [url.password, *url.normalized_query.get("password", ())]):
            cause = cause.replace(password, "***")
        with self._books:
            if cause not in gate.logged:
                gate.logged.add(cause)
                print(f"Class database error: {cause}", file=sys.stderr, flush=True)

    # SQLite's files. It goes on writing to one that has been removed, and reports success.

    def _files(self) -> list[tuple[int, int] | None]:
        """Which files the paths of the database and its log lead to now."""
        return [_identity(path) for path in self._paths]

    def _moved(self) -> Fault:
        return Fault("moved", f"{self._file} or its -wal file was removed or replaced while it was open")

    def _follow_files(self, file: Path) -> None:
        """Open what a restart would open. If only one of the files has changed they no longer match, so refuse."""
        if (files := self._files()) == self._opened:
            return
        if any(now == then for now, then in zip(files, self._opened, strict=False)):
            raise self._moved()
        if self._opened:
            self._log(self._moved(), self._gate)
        self._opened = []
        self.engine.dispose()
        if not file.exists():
            file.touch(mode=0o600)

    def _scrub(self, connection: sql.Connection) -> None:
        """The change is committed by now, so a scrub that fails is tried again later and refuses nobody."""
        self._scrub_at = time.monotonic() + RESCRUB_SECONDS
        connection.exec_driver_sql(f"PRAGMA busy_timeout={SCRUB_SECONDS * 1000:.0f}")
        try:
            if _empty_log(connection):  # Under a reader, each rebuild would only lengthen the log.
                # secure_delete misses the copies that a row leaves behind when it moves between pages.
                connection.exec_driver_sql("VACUUM")
                if _empty_log(connection):
                    self._scrub_at = math.inf
        except DBAPIError as error:
            self._log(_fault(error), self._gate)
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={STALL_SECONDS * 1000}")


def _configure(connection: sqlite3.Connection) -> None:
    """When two workers switch a new file to WAL at once, SQLite refuses one and ignores its timeout. So wait here."""
    deadline = time.monotonic() + STALL_SECONDS
    while True:
        try:
            connection.executescript(_PRAGMAS)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def _empty_log(connection: sql.Connection) -> bool:
    return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except FileNotFoundError:
        return None
    return found.st_dev, found.st_ino
