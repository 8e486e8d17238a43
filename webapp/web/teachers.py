"""The classes of this browser's teacher."""

from dataclasses import dataclass

from flask import request

from webapp.classroom.names import read_code
from webapp.classroom.room import KEEP_DAYS
from webapp.web.links import link_switch


@dataclass
class Classes:
    keep_days = KEEP_DAYS

    latest: str | None  # The code of the last one.
    deleted: bool


def my_classes() -> Classes:
    return Classes(read_code(request.cookies.get("latest_class", "")), link_switch("deleted"))
