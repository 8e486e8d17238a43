"""Keeps classes and pupils. Every change locks its class's row first, so changes to a class come one at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields
from hashlib import sha256
from hmac import compare_digest
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from webapp.classroom.database import Database
from webapp.classroom.names import new_code
from webapp.classroom.room import KEEP_DAYS, Barrier, Pupil, Room, Shut, Unavailable
from webapp.classroom.schema import classes, pupils, schema

SWEEP_SECONDS = 3600
VISIT_SECONDS = 60  # A teacher's visit this soon after the last use isn't worth a write.
SHARE_SECONDS = 0.15  # How late a poll can be to hear of a change.

# Built once: making a statement costs more than running it.
_THE_CLASS = (classes.c.code == bindparam("which")) & (classes.c.used_at > bindparam("oldest"))
_IN_CLASS = pupils.c.code == bindparam("which")
_THE_PUPIL = _IN_CLASS & (pupils.c.token == bindparam("who"))
_ROOM = select(*(classes.c[each.name] for each in fields(Room))).where(_THE_CLASS)
_COUNTERS = select(classes.c.version, classes.c.activity).where(_THE_CLASS)
_TOUCH = classes.update().where(_THE_CLASS).values(activity=classes.c.activity + 1, used_at=bindparam("now"))
# Housekeeping passes over a locked row, where waiting would hold up a page that only reads.
_UNLOCKED = select(classes.c.code).with_for_update(skip_locked=True).correlate(None)
_VISIT = classes.update().where(classes.c.code.in_(_UNLOCKED.where(_THE_CLASS))).values(used_at=bindparam("now"))
_SWEEP = classes.delete().where(classes.c.code.in_(_UNLOCKED.where(classes.c.used_at <= bindparam("oldest"))))
_SAVE_ROOM = classes.update().where(classes.c.code == bindparam("which"))
_PUPILS = select(*(pupils.c[each.name] for each in fields(Pupil))).where(_IN_CLASS).order_by(pupils.c.seat)
_PUPIL = _PUPILS.where(_THE_PUPIL).order_by(None)
_SAVE_PUPIL = pupils.update().where(_THE_PUPIL)
_NAMES = select(pupils.c.name).where(_IN_CLASS)


class Counters(NamedTuple):
    version: int
    activity: int


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _oldest() -> int:
    return int(time.time()) - KEEP_DAYS * 24 * 3600


def _room(connection: Connection, code: str, lock: bool = False) -> Room:
    keys = {"which": code, "oldest": _oldest()}
    if lock:
        connection.execute(_TOUCH, keys | {"now": int(time.time())})
    if row := connection.execute(_ROOM, keys).first():
        return Room(*row)
    raise Shut(Barrier.UNKNOWN)


def _taught(room: Room, token: str) -> Room:
    if not compare_digest(room.teacher, _hash(token)):
        raise Shut(Barrier.NOT_TEACHER)
    return room


def _pupil(connection: Connection, code: str, token: str) -> Pupil | None:
    row = connection.execute(_PUPIL, {"which": code, "who": _hash(token)}).first()
    return Pupil(*row) if row else None


class Store:
    def __init__(self, location: str, max_classes: int) -> None:
        self.database = Database(location)
        self._max_classes = max_classes
        self._swept = self._counted = 0.0
        self._counters: dict[str, Counters | None] = {}

    def sweep(self) -> None:
        """Delete the classes that have expired, at most once an hour. Queries ignore them meanwhile."""
        if time.time() - self._swept > SWEEP_SECONDS:
            with self.database.transaction(erasing=True) as connection:
                connection.execute(_SWEEP, {"oldest": _oldest()})
            self._swept = time.time()

    def open(self, plan: str, language: str, token: str) -> Room:
        with self.database.transaction(locking=schema.name) as connection:
            connection.execute(schema.update().values(version=schema.c.version))  # One opening at a time.
            used = {row.code: row.used_at for row in connection.execute(select(classes.c.code, classes.c.used_at))}
            if sum(when > _oldest() for when in used.values()) >= self._max_classes:
                raise Shut(Barrier.TOO_MANY_CLASSES)
            while (code := new_code()) in used:
                pass
            room = Room.opened(code, _hash(token), plan, language)
            room.opened_at = room.used_at = int(time.time())
            connection.execute(classes.insert(), vars(room))
        return room

    def counters(self, code: str) -> Counters | None:
        """A class's version and activity: all that a poll needs. Polls that come together share one query."""
        now = time.monotonic()
        if now - self._counted > SHARE_SECONDS:
            self._counted, self._counters = now, {}
        counters = self._counters  # A change may swap this for an empty one meanwhile.
        if code not in counters:
            with self.database.transaction() as connection:
                row = connection.execute(_COUNTERS, {"which": code, "oldest": _oldest()}).first()
            counters[code] = Counters(*row) if row else None
        return counters[code]

    def as_pupil(self, code: str, token: str) -> tuple[Room, Pupil | None]:
        with self.database.transaction() as connection:
            return _room(connection, code), _pupil(connection, code, token)

    def as_teacher(self, code: str, token: str) -> tuple[Room, list[Pupil]]:
        """The visit counts as a use of the class, but not as a change that polls would hear of."""
        with self.database.transaction() as connection:
            room = _taught(_room(connection, code), token)
            seated = [Pupil(*row) for row in connection.execute(_PUPILS, {"which": code})]
        if (now := int(time.time())) - room.used_at > VISIT_SECONDS:
            # A full disk must not keep a teacher from downloading the results.
            with suppress(Unavailable), self.database.transaction() as connection:
                connection.execute(_VISIT, {"which": code, "oldest": _oldest(), "now": now})
        return room, seated

    def join(self, code: str, token: str) -> None:
        """Give this token a seat, unless it has one."""
        with self.database.transaction(locking=code) as connection:
            room = _room(connection, code, lock=True)
            if _pupil(connection, code, token) is None or room.ended:
                pupil = room.admit(set(connection.scalars(_NAMES, {"which": code})))
                connection.execute(pupils.insert(), vars(pupil) | {"code": code, "token": _hash(token)})

    @contextmanager
    def playing(self, code: str, token: str) -> Iterator[tuple[Room, Pupil]]:
        """Change one pupil. An exception undoes the change."""
        with self.database.transaction(locking=code) as connection:
            room, pupil = _room(connection, code, lock=True), _pupil(connection, code, token)
            if pupil is None:
                raise Shut(Barrier.NO_SEAT)
            yield room, pupil
            connection.execute(_SAVE_PUPIL, vars(pupil) | {"which": code, "who": _hash(token)})

    @contextmanager
    def teaching(self, code: str, token: str, remove: int = 0) -> Iterator[Room]:
        """Change the class, and remove the pupil in one seat if asked. An exception undoes the change."""
        with self.database.transaction(locking=code, erasing=bool(remove)) as connection:
            room = _taught(_room(connection, code, lock=True), token)
            yield room
            room.version += 1
            connection.execute(_SAVE_ROOM, vars(room) | {"which": code})
            if remove:
                connection.execute(pupils.delete().where(_IN_CLASS, pupils.c.seat == remove), {"which": code})
        self._counters = {}

    def delete(self, code: str, token: str) -> None:
        with self.database.transaction(locking=code, erasing=True) as connection:
            _taught(_room(connection, code, lock=True), token)
            connection.execute(classes.delete().where(classes.c.code == code))
