"""One blueprint per family of pages. A view parses, calls and renders."""

from webapp.web.views import table

BLUEPRINTS = [module.blueprint for module in (table,)]
