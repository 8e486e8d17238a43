"""For a host's monitor."""

from flask import Blueprint, Response, jsonify

from webapp.classroom.room import Unavailable
from webapp.web.classes import store
from webapp.web.pages import PRIVATE

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    """200 even when the database is down: everything but classes still works, and a restart wouldn't help."""
    try:
        with store().database.transaction() as connection:
            connection.exec_driver_sql("SELECT version FROM turntwo_schema")
        response = jsonify(pages="ok", database="ok")
    except Unavailable as error:
        response = jsonify(pages="ok", database="unavailable", cause=str(error))
    response.headers["Cache-Control"] = PRIVATE
    return response
