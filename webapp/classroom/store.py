"""Keeps classes and pupils. Every change locks its class's row first, so changes to a class come one at a time.

A *token* proves a pupil's seat, and a *key* that someone teaches a class. Only their hashes are kept.
"""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields
from hashlib import sha256

from sqlalchemy import Connection, bindparam, func, select

from webapp.classroom.database import Database
from webapp.classroom.names import class_key, new_code
from webapp.classroom.room import KEEP_DAYS, Barrier, Pupil, Room, Shut, Unavailable
from webapp.classroom.schema import classes, keys, pupils, schema
from webapp.classroom.watch import Counters, Watch
from webapp.errors import Illegal
from webapp.language import _

SWEEP_SECONDS = 3600
VISIT_SECONDS = 60  # A teacher's visit this soon after the last use isn't worth a write.
MAX_KEYS = 200  # To one class. Each browser that takes it over adds two.

# Built once: making a statement costs more than running it.
_KEPT = classes.c.used_at > bindparam("oldest")
_THE_CLASS = (classes.c.code == bindparam("which")) & _KEPT
_IN_CLASS = pupils.c.code == bindparam("which")
_THE_PUPIL = _IN_CLASS & (pupils.c.token == bindparam("who"))
_ROOMS = select(*(classes.c[each.name] for each in fields(Room)))
_COUNTERS = select(classes.c.code, classes.c.version, classes.c.activity, classes.c.homework | classes.c.ended).where(
    classes.c.code.in_(bindparam("codes", expanding=True)), _KEPT
)
_COUNT = select(func.count()).where(_KEPT)
_TAKEN = select(classes.c.code).where(classes.c.code == bindparam("which"))
_TOUCH = classes.update().where(_THE_CLASS).values(activity=classes.c.activity + 1, used_at=bindparam("now"))
# Housekeeping passes over a locked row, where waiting would hold up a page that only reads.
_UNLOCKED = select(classes.c.code).with_for_update(skip_locked=True).correlate(None)
_VISIT = classes.update().where(classes.c.code.in_(_UNLOCKED.where(_THE_CLASS))).values(used_at=bindparam("now"))
_SWEEP = classes.delete().where(classes.c.code.in_(_UNLOCKED.where(classes.c.used_at <= bindparam("oldest"))))
_SAVE_ROOM = classes.update().where(classes.c.code == bindparam("which"))
_PUPILS = select(*(pupils.c[each.name] for each in fields(Pupil))).where(_IN_CLASS).order_by(pupils.c.seat)
_SEATED = _ROOMS.add_columns(*_PUPILS.selected_columns).outerjoin_from(classes, pupils, _THE_PUPIL).where(_THE_CLASS)
_ROOM_WIDTH = len(fields(Room))
_SAVE_PUPIL = pupils.update().where(_THE_PUPIL)
_NAMES = select(pupils.c.name).where(_IN_CLASS)
_THE_SEAT = _IN_CLASS & (pupils.c.seat == bindparam("place"))
_KEYS = select(keys.c.token).where(keys.c.code == bindparam("which"))
_TAUGHT = (
    _ROOMS.add_columns(select(func.count()).where(pupils.c.code == classes.c.code).scalar_subquery())
    .where(classes.c.code.in_(select(keys.c.code).where(keys.c.token.in_(bindparam("held", expanding=True)))), _KEPT)
    .order_by(classes.c.opened_at.desc(), classes.c.used_at.desc(), classes.c.code)
)


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _oldest() -> int:
    return int(time.time()) - KEEP_DAYS * 24 * 3600


def _seated(connection: Connection, code: str, token: str, lock: bool = False) -> tuple[Room, Pupil | None]:
    """A class, and the pupil whose seat the token proves."""
    which = {"which": code, "oldest": _oldest()}
    if lock:
        connection.execute(_TOUCH, which | {"now": int(time.time())})
    if not (row := connection.execute(_SEATED, which | {"who": _hash(token)}).first()):
        raise Shut(Barrier.UNKNOWN)
    room, pupil = row[:_ROOM_WIDTH], row[_ROOM_WIDTH:]
    return Room(*room), None if pupil[0] is None else Pupil(*pupil)


def _room(connection: Connection, code: str, lock: bool = False) -> Room:
    return _seated(connection, code, "", lock)[0]


def _fitting(connection: Connection, room: Room, held: Sequence[str]) -> str:
    """The first of these keys that opens the class."""
    if held and _hash(held[0]) == room.teacher:
        return held[0]
    known = {room.teacher, *connection.scalars(_KEYS, {"which": room.code})}
    for key in held:
        if _hash(key) in known:
            return key
    raise Shut(Barrier.NOT_TEACHER)


def _taught(connection: Connection, code: str, held: Sequence[str], lock: bool = False) -> Room:
    _fitting(connection, room := _room(connection, code, lock), held)
    return room


def _grant(connection: Connection, code: str, key: str) -> None:
    known = set(connection.scalars(_KEYS, {"which": code}))
    if new := {_hash(key), _hash(class_key(key, code))} - known:
        if len(known) >= MAX_KEYS:
            raise Illegal(_("Too many devices control this class already."))
        connection.execute(keys.insert(), [{"code": code, "token": each} for each in new])


class Store:
    def __init__(self, location: str, max_classes: int) -> None:
        self.database = Database(location)
        self._max_classes = max_classes
        self._swept = 0.0
        self._watch = Watch(self._read_counters)

    def sweep(self) -> None:
        """Delete the classes that have expired, at most once an hour. Queries ignore them meanwhile."""
        if time.time() - self._swept > SWEEP_SECONDS:
            with self.database.transaction(erasing=True) as connection:
                connection.execute(_SWEEP, {"oldest": _oldest()})
            self._swept = time.time()

    def open(
        self, plan: str, language: str, key: str, name: str = "", homework: bool = False, ask_names: bool = False
    ) -> Room:
        with self.database.transaction(locking=schema.name) as connection:
            connection.execute(schema.update().values(version=schema.c.version))  # One opening at a time.
            if connection.execute(_COUNT, {"oldest": _oldest()}).scalar_one() >= self._max_classes:
                raise Shut(Barrier.TOO_MANY_CLASSES)
            while connection.scalar(_TAKEN, {"which": (code := new_code())}):
                pass
            room = Room.opened(code, _hash(key), plan, language)
            room.name, room.homework, room.ask_names = name, homework, ask_names
            room.opened_at = room.used_at = int(time.time())
            connection.execute(classes.insert(), vars(room))
            _grant(connection, code, key)
        return room

    def taught(self, held: Sequence[str]) -> list[tuple[Room, int]]:
        """Each class that these keys open, newest first, and how many pupils it has. This counts as no use."""
        with self.database.transaction() as connection:
            rows = connection.execute(_TAUGHT, {"held": [_hash(key) for key in held], "oldest": _oldest()})
            return [(Room(*row[:-1]), row[-1]) for row in rows]

    def fitting(self, code: str, held: Sequence[str]) -> str:
        with self.database.transaction() as connection:
            return _fitting(connection, _room(connection, code), held)

    def grant(self, code: str, held: Sequence[str], key: str) -> None:
        """Let one more key open the class."""
        with self.database.transaction(locking=code) as connection:
            _taught(connection, code, held, lock=True)
            _grant(connection, code, key)

    def counters(self, code: str) -> Counters | None:
        """All that a poll needs."""
        return self._watch.counters(code)

    def _read_counters(self, codes: Collection[str]) -> dict[str, Counters]:
        with self.database.transaction() as connection:
            rows = connection.execute(_COUNTERS, {"codes": list(codes), "oldest": _oldest()})
            return {row[0]: Counters(*row[1:]) for row in rows}

    def as_pupil(self, code: str, token: str) -> tuple[Room, Pupil | None]:
        with self.database.transaction() as connection:
            return _seated(connection, code, token)

    def as_teacher(self, code: str, held: Sequence[str]) -> tuple[Room, list[Pupil]]:
        """The visit counts as a use of the class, but not as a change that polls would hear of."""
        with self.database.transaction() as connection:
            room = _taught(connection, code, held)
            seated = [Pupil(*row) for row in connection.execute(_PUPILS, {"which": code})]
        if (now := int(time.time())) - room.used_at > VISIT_SECONDS:
            # A full disk must not keep a teacher from downloading the results.
            with suppress(Unavailable), self.database.transaction() as connection:
                connection.execute(_VISIT, {"which": code, "oldest": _oldest(), "now": now})
        return room, seated

    def join(self, code: str, token: str) -> None:
        """Give this token a seat, unless it has one."""
        with self.database.transaction(locking=code) as connection:
            room, pupil = _seated(connection, code, token, lock=True)
            if pupil is None or room.ended:
                pupil = room.admit(set(connection.scalars(_NAMES, {"which": code})))
                connection.execute(pupils.insert(), vars(pupil) | {"code": code, "token": _hash(token)})

    @contextmanager
    def playing(self, code: str, token: str) -> Iterator[tuple[Room, Pupil]]:
        """Change one pupil. An exception undoes the change."""
        with self.database.transaction(locking=code) as connection:
            room, pupil = _seated(connection, code, token, lock=True)
            if pupil is None:
                raise Shut(Barrier.NO_SEAT)
            yield room, pupil
            connection.execute(_SAVE_PUPIL, vars(pupil) | {"which": code, "who": _hash(token)})

    @contextmanager
    def teaching(
        self, code: str, held: Sequence[str], remove: int = 0, labels: Mapping[int, str] | None = None
    ) -> Iterator[Room]:
        """Change the class, and if asked remove the pupil in one seat or label others. An exception undoes it all."""
        with self.database.transaction(locking=code, erasing=bool(remove)) as connection:
            room = _taught(connection, code, held, lock=True)
            yield room
            room.version += 1
            connection.execute(_SAVE_ROOM, vars(room) | {"which": code})
            if remove:
                connection.execute(pupils.delete().where(_THE_SEAT), {"which": code, "place": remove})
            if labels:
                seats = [{"which": code, "place": seat, "label": label} for seat, label in labels.items()]
                connection.execute(pupils.update().where(_THE_SEAT), seats)
        self._watch.forget(code)

    def delete(self, code: str, held: Sequence[str]) -> None:
        with self.database.transaction(locking=code, erasing=True) as connection:
            _taught(connection, code, held, lock=True)
            connection.execute(classes.delete().where(classes.c.code == code))
        self._watch.forget(code)
