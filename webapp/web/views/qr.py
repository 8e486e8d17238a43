"""QR codes for this site's own addresses."""

from functools import lru_cache
from io import BytesIO

import segno
from flask import Blueprint, Response, request

from webapp.errors import Illegal
from webapp.language import _
from webapp.web.links import MAX_QR, absolute
from webapp.web.pages import PUBLIC

blueprint = Blueprint("qr", __name__)


@lru_cache(maxsize=256)
def _draw(url: str) -> bytes:
    drawing = BytesIO()
    # Trying all eight masks is most of the work on a long link, and any of them scans.
    segno.make_qr(url, mask=None if len(url) < 150 else 2).save(drawing, kind="svg", omitsize=True, light="#fff")
    return drawing.getvalue()


@blueprint.get("/qr.svg")
def code() -> Response:
    path = request.args.get("to", "")
    url = absolute(path)
    if not path.startswith(f"{request.script_root}/") or len(url.encode()) > MAX_QR:
        raise Illegal(_("A QR code here holds one of this site's addresses, of up to {most} characters.", most=MAX_QR))
    return Response(_draw(url), mimetype="image/svg+xml", headers={"Cache-Control": PUBLIC})
