"""The app factory."""

import sys
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from flask import Flask, Response, request
from flask.templating import Environment
from flask_compress import Compress
from jinja2 import StrictUndefined

from webapp import cards, packet
from webapp.teaser import rules
from webapp.tricks import moves, notation, parity
from webapp.web import assets, drawing, fairness, guards, links, polls
from webapp.web.session import TextSessions
from webapp.web.settings import Settings
from webapp.web.views import BLUEPRINTS, COSTLY

ROOT = Path(__file__).parents[2]

TEMPLATE_NAMES = {
    "absolute": links.absolute,
    "address": links.address,
    "card_name": cards.card_name,
    "count_up": cards.count_up,
    "in_words": cards.in_words,
    "instruction": moves.instruction,
    "label": moves.label,
    "listed": cards.listed,
    "marks": parity.marks,
    "only_this_computer": links.only_this_computer,
    "recent": moves.recent,
    "replay_address": links.replay_address,
    "string_representation": packet.string_representation,
    "write": notation.write,
    "CHILDREN": rules.CHILDREN,
    "MAX_CARDS": notation.MAX_CARDS,
    "MAX_QR": links.MAX_QR,
    "MIN_CARDS": notation.MIN_CARDS,
    "RANKS": packet.RANKS,
    "SUIT_NAMES": cards.SUIT_NAMES,
}


class _Jinja(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja walks a template's globals at each import, which is slow through its usual ChainMap."""
        return {**self.globals, **d} if d else self.globals


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.load()
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.config.update(SETTINGS=settings, COMPRESS_REGISTER=False, COMPRESS_MIN_SIZE=4500)
    app.session_interface = TextSessions(settings.secret_key, secure=settings.https)
    app.jinja_environment = _Jinja
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    jinja = app.jinja_env
    jinja.globals.update(TEMPLATE_NAMES)

    drawn = {name: jinja.get_template(f"cards/{name}").render() for name in ("deck.svg", "icon.svg")}
    assets.install(app, ROOT / "static", drawn)
    drawing.install(jinja)
    guards.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)

    allowance = fairness.Allowance()
    allowance.cover(app, COSTLY)
    polls.install(app, allowance)

    compress = Compress(app)

    @app.after_request
    def compressed(response: Response) -> Response:
        # A move's fragment, like any small page, fits in one round trip, so compressing it would only add time.
        wanted = request.method != "POST" and response.status_code == 200
        return compress.after_request(response) if wanted else response

    # A thread that is solving a puzzle hands over to a waiting pupil's within 1 ms, not Python's usual 5.
    sys.setswitchinterval(0.001)
    return app
