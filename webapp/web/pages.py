"""Rendering: one address serves the whole page to a browser, and only its main part to htmx."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from flask import Response, current_app, request
from werkzeug.datastructures import MultiDict

from webapp.errors import Refusal

T = TypeVar("T")

PRIVATE = "no-store"
PUBLIC = "public, max-age=3600"


class View:
    """A page's model, which its template knows as `view`."""

    template: ClassVar[str]


def from_htmx() -> bool:
    return "HTTP_HX_REQUEST" in request.environ


def render(view: View, status: int = 200, cache: str = PRIVATE) -> Response:
    return page(view.template, status, cache, view=view)


def page(template: str, status: int = 200, cache: str = PRIVATE, **context: Any) -> Response:
    html = current_app.jinja_env.get_template(template).render(context, fragment=from_htmx())
    headers = [("Cache-Control", cache), ("Vary", "HX-Request, Accept-Language, Cookie")]
    return Response(html, status, headers, content_type="text/html; charset=utf-8")


@dataclass
class Problem(View):
    template = "problem.html"

    title: str
    message: str
    offers: Sequence[tuple[str, str]] = ()  # Ways on: their words and their addresses.
    framed: bool = False


class Notice(Problem):
    template = "notice.html"


def problem(
    status: int, title: str, message: str, offers: Sequence[tuple[str, str]] = (), framed: bool = False
) -> Response:
    """An error page. Under htmx it is a notice over the page instead, so that the cards stay."""
    if not from_htmx():
        return render(Problem(title, message, offers, framed), status)
    response = render(Notice(title, message), status)
    response.headers.extend({"HX-Retarget": "#notice", "HX-Reswap": "innerHTML", "HX-Push-Url": "false"})
    return response


def see_other(location: str, status: int = 303) -> Response:
    return Response(status=status, headers={"Location": location, "Cache-Control": PRIVATE})


class Form:
    """What was typed, and a message for each field that was refused."""

    def __init__(self, typed: "MultiDict[str, str] | dict[str, str] | None" = None) -> None:
        self.typed = typed or {}
        self.errors: dict[str, str] = {}

    def read(self, name: str, parse: Callable[..., T], *args: Any) -> T | None:
        try:
            return parse(self.typed.get(name, ""), *args)
        except Refusal as refusal:
            self.errors[name] = str(refusal)
            return None

    @property
    def status(self) -> int:
        return 400 if self.errors else 200
