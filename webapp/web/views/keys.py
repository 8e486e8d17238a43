"""Private links, by which a second device takes over one class or all of them.

Each has a page of its own, so that it is on no page that might be on the wall. Only a post takes it up.
"""

from flask import Response, request

from webapp.classroom.names import class_key
from webapp.classroom.room import Barrier, Shut
from webapp.errors import Illegal
from webapp.language import _, ngettext
from webapp.web import teachers
from webapp.web.classes import class_blueprint, store
from webapp.web.links import link_field, url
from webapp.web.models.controls import PrivateLink
from webapp.web.pages import render, see_other
from webapp.web.session import probed

blueprint = class_blueprint("keys")


@blueprint.get("/class/<code>/key")
def one(code: str) -> Response:
    if given := link_field("key"):
        key = store().fitting(code, teachers.read_keys(given))
    else:
        key = store().fitting(code, teachers.held())
        key = (
            class_key(key, code) if key in teachers.listing_keys() else key
        )  # An old cookie's key opens only its class.
    title = _("Control class {code} from here", code=code)
    return probed(render(PrivateLink(url("keys.one", code=code), key, title if given else "", code)))


@blueprint.post("/class/<code>/key")
def take_one(code: str) -> Response:
    store().grant(code, teachers.read_keys(request.form.get("key", "")), own := teachers.own_key())
    return teachers.keeping(see_other(url("controls.controls", code=code)), [own])


@blueprint.get("/classes/key")
def every() -> Response:
    given = link_field("key")
    keys = teachers.read_keys(given) if given else teachers.listing_keys()
    title = ngettext("Control {count} class from here", "Control {count} classes from here", _count(keys))
    view = PrivateLink(url("keys.every"), ".".join(keys), title if given else "", shares=not teachers.listing_keys())
    return probed(render(view))


@blueprint.post("/classes/key")
def take_every() -> Response:
    _count(keys := teachers.read_keys(request.form.get("key", "")))
    if len({*teachers.listing_keys(), *keys}) > teachers.MAX_HELD:
        raise Illegal(_("This device holds the classes of too many others. Take over one class at a time."))
    return teachers.keeping(see_other(url("lessons.index")), keys)


@blueprint.post("/classes/forget")
def forget() -> Response:
    return teachers.forgetting(see_other(url("lessons.index")))


def _count(keys: list[str]) -> int:
    if count := keys and len(store().taught(keys)):
        return count
    raise Shut(Barrier.NOT_TEACHER)
