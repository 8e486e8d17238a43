"""Rendering: one address serves the whole page to a browser, and only its main part to htmx."""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import Response, current_app, request
from werkzeug.datastructures import MultiDict

from webapp.errors import Refusal

T = TypeVar("T")

PRIVATE = "no-store"
PUBLIC = "public, max-age=3600"


def from_htmx() -> bool:
    return "HTTP_HX_REQUEST" in request.environ


def page(template: str, status: int = 200, cache: str = PRIVATE, **context: Any) -> Response:
    html = current_app.jinja_env.get_template(template).render(context, fragment=from_htmx())
    headers = [("Cache-Control", cache), ("Vary", "HX-Request")]
    return Response(html, status, headers, content_type="text/html; charset=utf-8")


def problem(status: int, title: str, message: str, **context: Any) -> Response:
    """An error page. Under htmx it is a notice above the page instead, so that the cards stay."""
    template = "notice.html" if from_htmx() else "problem.html"
    response = page(template, status, title=title, message=message, **context)
    if from_htmx():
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
