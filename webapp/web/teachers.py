"""This browser's teacher: their keys, and their classes.

One cookie holds the browser's own *key*, which opens every class made or taken over here, and then the keys of any
other browsers whose classes it has taken over all at once. A class from before there were keys has a cookie of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta

from flask import Response, after_this_request, request

from webapp.classroom.names import is_token, new_token, read_code
from webapp.classroom.room import KEEP_DAYS, Pupil, Room, Shut, Unavailable
from webapp.language import _, pgettext
from webapp.web import languages
from webapp.web.classes import store
from webapp.web.links import link_switch, url
from webapp.web.session import remember

COOKIE = "classes"
MAX_HELD = 8
OLD_KEY, OLD_LATEST = "teacher", "latest_class"  # Cookies on such a class's own path, and on /teach.


def read_keys(text: str) -> list[str]:
    return [key for key in text.split(".") if is_token(key)][:MAX_HELD]


def listing_keys() -> list[str]:
    return read_keys(request.cookies.get(COOKIE, ""))


def held() -> list[str]:
    """Every key that came with this request."""
    return listing_keys() + read_keys(request.cookies.get(OLD_KEY, ""))


def own_key() -> str:
    """If it is new, the reply must be `keeping` it."""
    return next(iter(listing_keys()), None) or new_token()


def keeping(response: Response, more: Sequence[str]) -> Response:
    return remember(response, COOKIE, ".".join(dict.fromkeys([*listing_keys(), *more])), url("table.index"))


def forgetting(response: Response) -> Response:
    return remember(response, COOKIE, "", url("table.index"))


def _opens(code: str, some: Sequence[str]) -> bool:
    try:
        return bool(some and store().fitting(code, some))
    except Shut:
        return False


def teaches(code: str) -> bool:
    return _opens(code, held())


def my_class(code: str) -> tuple[Room, list[Pupil]]:
    """A class for its teacher, in its language. One that only its old cookie opens joins the teacher's list."""
    room, pupils = store().as_teacher(code, held())
    languages.prefer(room.language)
    if OLD_KEY in request.cookies and not _opens(code, listing_keys()):
        try:
            store().grant(code, held(), key := own_key())
        except Unavailable:  # A full disk must not keep a teacher from the results.
            return room, pupils
        after_this_request(lambda response: keeping(response, [key]))
    return room, pupils


def _written(day: date) -> str:
    months = pgettext("the months, in short", "Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec").split(", ")
    return pgettext("a date", "{day} {month} {year}", day=day.day, month=months[day.month - 1], year=str(day.year))


@dataclass
class Listed:
    room: Room
    pupils: int

    @property
    def state(self) -> str:
        if self.room.ended:
            return pgettext("a class", "Ended")
        return _("Homework") if self.room.homework else pgettext("a class", "Live")

    @property
    def opened(self) -> str:
        return _written(datetime.fromtimestamp(self.room.opened_at, UTC))

    @property
    def expires(self) -> str:
        return _written(datetime.fromtimestamp(self.room.used_at, UTC) + timedelta(KEEP_DAYS))


@dataclass
class Classes:
    keep_days = KEEP_DAYS
    shown = 3  # The rest are one step away.

    deleted: bool
    listed: list[Listed] = field(default_factory=list)
    latest: str | None = None  # The code of an old class that isn't listed yet.
    trouble: str = ""


def my_classes() -> Classes:
    """With no class's cookie, the store stays unloaded. If it is down, the lessons are still there to present."""
    mine, latest = Classes(link_switch("deleted")), read_code(request.cookies.get(OLD_LATEST, ""))
    try:
        if listing_keys():
            mine.listed = [Listed(*each) for each in store().taught(listing_keys())]
        if latest and all(each.room.code != latest for each in mine.listed) and store().counters(latest):
            mine.latest = latest
    except Unavailable as error:
        mine.trouble = str(error)
    return mine
