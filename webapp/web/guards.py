"""What every request passes through in Flask: the checks on a post, and friendly error pages."""

from urllib.parse import quote

from flask import Flask, Response, abort, current_app, request
from werkzeug.exceptions import HTTPException

from webapp.errors import Refusal
from webapp.language import _
from webapp.web.links import address, settings, url
from webapp.web.pages import problem, see_other

MAX_BODY = 16 * 1024


def install(app: Flask) -> None:
    # Werkzeug cuts a chunked body short at this, so read one byte more.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY + 1
    app.before_request(_check_post)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Refusal, _refused)


def _check_post() -> Response | None:
    """Browsers say where a post comes from. Scripts say nothing, and carry nobody's cookies but their own."""
    environ = request.environ
    if environ["REQUEST_METHOD"] != "POST":
        return None
    site, origin = environ.get("HTTP_SEC_FETCH_SITE"), environ.get("HTTP_ORIGIN")
    if site and site not in ("same-origin", "none"):
        abort(403)
    if origin and not site and origin.partition("://")[2] != request.host and origin != settings().origin:
        abort(403)  # Plain http on a LAN sends only Origin.
    if len(request.get_data()) > MAX_BODY:
        abort(413)
    # A form that is useless without cookies names one that came with its page.
    if (wanted := request.form.get("cookie")) and wanted not in request.cookies:
        message = _("Your browser didn't keep this page's cookie, so nothing was done. Allow cookies, then reload.")
        return problem(400, _("This needs cookies"), message, [(_("Try a trick that needs none"), url("perform.send"))])
    return None


def _wording(status: int) -> tuple[str, str]:
    return {
        403: (_("That came from another site"), _("Only Turn Two's own pages can make changes here.")),
        404: (_("There's no such page"), _("Check the address: it may have been cut short.")),
        405: (_("That can't be opened directly"), _("This address belongs to a button on another page.")),
        413: (
            _("That's too much to send"),
            _("A request can hold up to {size} KB. Nothing was changed.", size=MAX_BODY // 1024),
        ),
        500: (_("Something went wrong"), _("The fault is ours. Reload to see how things stand, then try again.")),
    }.get(status, (_("That didn't make sense"), _("The request was garbled. Go back and try again.")))


def _http_error(error: HTTPException) -> Response:
    status, small = error.code or 500, request.path.lower()
    if status == 404 and small != request.path and current_app.url_map.bind("").test(small, "GET"):
        # A phone's keyboard starts a typed path with a capital.
        return see_other(address(request.script_root + quote(small), request.args.items(multi=True)))
    response = problem(status, *_wording(status))
    response.headers.extend([header for header in error.get_headers() if header[0] == "Allow"])
    return response


def _refused(refusal: Refusal) -> Response:
    return problem(400, _("That can't be used"), str(refusal))
