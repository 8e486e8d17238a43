"""The app factory."""

from pathlib import Path

from flask import Flask, Response, request
from flask_compress import Compress
from jinja2 import StrictUndefined

from webapp import cards, language, packet
from webapp.content import wording
from webapp.teaser.rules import CHILDREN
from webapp.tricks import notation
from webapp.web import assets, drawing, front, guards, languages, links, polls, views
from webapp.web.allowances import Allowances
from webapp.web.session import TextSessions
from webapp.web.settings import Settings

ROOT = Path(__file__).parents[2]

# What any template may use, beside its own `view`.
TEMPLATE_NAMES = {
    "_": language._,
    "ngettext": language.ngettext,
    "pgettext": language.pgettext,
    "capital": language.capital,
    "listed": language.listed,
    "number": language.number,
    "card_name": wording.card_name,
    "in_words": wording.in_words,
    "label": wording.label,
    "suit_name": wording.suit_name,
    "the_card": wording.the_card,
    "absolute": links.absolute,
    "only_this_computer": links.only_this_computer,
    "url": links.url,
    "count_up": cards.count_up,
    "string_representation": packet.string_representation,
    "write": notation.write,
    "CHILDREN": CHILDREN,
    "MAX_QR": links.MAX_QR,
    "RANKS": packet.RANKS,
    "SUITS": packet.SUITS,
}


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.load()
    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.config.update(SETTINGS=settings, COMPRESS_REGISTER=False, COMPRESS_MIN_SIZE=4500)
    app.session_interface = TextSessions(settings)
    app.ensure_sync = lambda func: func  # type: ignore[method-assign]  # No view is async, and asking is slow.
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    jinja = app.jinja_env
    jinja.globals.update(TEMPLATE_NAMES)
    # Jinja walks a template's globals at each render and import, which is slow through its usual ChainMap.
    jinja.make_globals = lambda d: jinja.globals  # type: ignore[method-assign]

    drawn = {name: jinja.get_template(f"cards/{name}").render() for name in ("deck.svg", "icon.svg")}
    assets.install(app, ROOT / "static", drawn)
    drawing.install(jinja)
    languages.install(app)
    guards.install(app)
    for blueprint in views.blueprints():
        app.register_blueprint(blueprint)
    polls.install(app)
    Allowances(settings).install(app)
    front.install(app, settings.prefix)

    compress = Compress(app)

    @app.after_request
    def compressed(response: Response) -> Response:
        # A move's fragment, like any small page, fits in one round trip, so compressing it would only add time.
        wanted = request.method != "POST" and response.status_code == 200
        return compress.after_request(response) if wanted else response

    return app
