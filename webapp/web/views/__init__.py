"""One blueprint per family of pages. A view parses, calls and renders."""

from webapp.web.views import perform, qr, replay, table, teaser

BLUEPRINTS = [module.blueprint for module in (table, replay, perform, qr, teaser)]
