"""One blueprint per family of pages. A view parses, calls and renders."""

from webapp.web.views import challenge, lab, perform, pupil, qr, replay, table, teach, teacher, teaser, why

BLUEPRINTS = [
    module.blueprint for module in (table, replay, perform, qr, why, lab, challenge, teaser, teach, teacher, pupil)
]

# Where the address alone can ask for tens of milliseconds of work.
COSTLY = [module.blueprint.name for module in (lab, challenge, teaser)]
